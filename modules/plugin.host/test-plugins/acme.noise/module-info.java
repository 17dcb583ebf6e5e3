module acme.noise {
    exports acme.noise;
}
