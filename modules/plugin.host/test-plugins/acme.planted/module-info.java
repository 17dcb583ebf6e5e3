module acme.planted {
    requires dev.detent.physics;

    provides dev.detent.world.ComponentType with
            acme.planted.PlantedType;
}
