package dev.detent.render.pose;

import org.joml.Matrix4f;

/**
 * A node with a light. Its model is sampled whenever the light may reach into the view.
 *
 * @param range how far the light reaches, in metres; infinite for a sun
 * @param transform receives the node's transform to the model's space
 */
public record LightNode(int node, float range, Matrix4f transform) {}
