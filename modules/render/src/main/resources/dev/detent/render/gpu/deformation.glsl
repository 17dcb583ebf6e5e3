// Morphs and skins a vertex as Mesh.posed does. DeformationInputs describes the rows of a mesh.
const int JOINT_GROUPS = (VARIANT >> 11) & 3; // of four joints each
const bool MORPHED = (VARIANT & 8192) != 0;

layout(location = 9) in ivec2 poseOffsets; // the rows of the first joint and of the first morph weight

// Each API gets the kind of buffer in which its devices allow the most rows.
#ifdef VULKAN
layout(std430, set = 2, binding = 0) readonly buffer Poses {
    vec4 poses[];
};
layout(std430, set = 3, binding = 0) readonly buffer Deformation {
    ivec4 deformation[];
};
#define POSE_ROW(row) poses[row]
#define MESH_ROW(row) deformation[row]
#else
uniform samplerBuffer poses;
uniform isamplerBuffer deformation;
#define POSE_ROW(row) texelFetch(poses, row)
#define MESH_ROW(row) texelFetch(deformation, row)
#endif

void addTarget(inout Vertex vertex, int row, int attributes, float weight) {
    vertex.position += weight * intBitsToFloat(MESH_ROW(row).xyz);
    if (attributes > 1) {
        vertex.normal += weight * intBitsToFloat(MESH_ROW(row + 1).xyz);
    }
    if (attributes > 2) {
        vertex.tangent += weight * intBitsToFloat(MESH_ROW(row + 2).xyz);
    }
}

void morph(inout Vertex vertex) {
    ivec4 header = MESH_ROW(0);
    int vertexCount = header.x;
    int targetCount = header.y;
    int attributes = header.z;
    int firstRow = 1 + 2 * JOINT_GROUPS * vertexCount + attributes * VERTEX_INDEX;
    for (int first = 0; first < targetCount; first += 4) {
        vec4 weights = POSE_ROW(poseOffsets.y + first / 4);
        if (weights != vec4(0.0)) {
            for (int i = 0; i < 4; i++) {
                if (weights[i] != 0.0 && first + i < targetCount) {
                    addTarget(vertex, firstRow + (first + i) * attributes * vertexCount, attributes, weights[i]);
                }
            }
        }
    }
}

// Joints that flatten a surface to a line or a point leave it the direction that it had.
vec3 normalizeOr(vec3 direction, vec3 unskinned) {
    float squared = dot(direction, direction);
    return squared > 1e-36 ? direction * inversesqrt(squared) : unskinned;
}

void skin(inout Vertex vertex) {
    mat3x4 rows = mat3x4(0.0);
    for (int group = 0; group < JOINT_GROUPS; group++) {
        int row = 1 + 2 * (JOINT_GROUPS * VERTEX_INDEX + group);
        ivec4 joints = poseOffsets.x + 3 * MESH_ROW(row);
        vec4 weights = intBitsToFloat(MESH_ROW(row + 1));
        for (int i = 0; i < 4; i++) {
            rows += weights[i] * mat3x4(POSE_ROW(joints[i]), POSE_ROW(joints[i] + 1), POSE_ROW(joints[i] + 2));
        }
    }
    vertex.position = vec4(vertex.position, 1.0) * rows;
    // The joints of a quantized mesh have a tiny scale, whose fourth power a float cannot hold.
    vec3 sizes = abs(rows[0].xyz) + abs(rows[1].xyz) + abs(rows[2].xyz);
    mat3 linear = mat3(rows) * (1.0 / max(sizes.x + sizes.y + sizes.z, 1e-30));
    mat3 normalRows = cofactors(linear);
    vertex.handedness = dot(linear[0], normalRows[0]) < 0.0 ? -1.0 : 1.0;
    vertex.normal = normalizeOr(vertex.handedness * vertex.normal * normalRows, vertex.normal);
    vertex.tangent = normalizeOr(vertex.tangent * linear, vertex.tangent);
}

void deform(inout Vertex vertex) {
    if (MORPHED) {
        morph(vertex);
    }
    if (JOINT_GROUPS > 0) {
        skin(vertex);
    }
}
