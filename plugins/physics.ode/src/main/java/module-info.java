/** The pure-Java physics backend. Its jar holds a relocated copy of ode4j, which has no descriptor of its own. */
module dev.detent.plugin.physics.ode {
    requires dev.detent.physics;
    requires static org.jspecify;

    provides dev.detent.physics.PhysicsBackend with
            dev.detent.plugin.physics.ode.OdeBackend;
}
