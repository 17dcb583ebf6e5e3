module acme.lookup {
    requires dev.detent.world;

    uses acme.lookup.Library.Codec;

    provides acme.lookup.Library.Codec with
            acme.lookup.Library.OwnCodec;
    provides dev.detent.plugin.Plugin with
            acme.lookup.LookupPlugin;
    provides dev.detent.world.ComponentType with
            acme.lookup.LookupType;
}
