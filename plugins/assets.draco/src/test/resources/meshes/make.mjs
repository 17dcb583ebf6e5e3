// Encodes small meshes with Google's Draco, and records a hash of what Google's decoder makes of each.
// Usage: npm install draco3d && node make.mjs FOLDER [NUMBER_OF_RANDOM_MESHES]
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import draco3d from 'draco3d';

const [folder, randomCount = 0] = process.argv.slice(2);
const E = await draco3d.createEncoderModule();
const D = await draco3d.createDecoderModule();
let seed = 1;
const random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
const below = n => Math.floor(random() * n);

// A bumpy torus. Its texture coordinates have seams, and missing triangles leave holes.
function torus({ rows, columns, missing = 0, stray = 0 }) {
  const mesh = { positions: [], normals: [], uvs: [], colors: [], joints: [], weights: [], indices: [] };
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const u = 2 * Math.PI * (row % rows) / rows, v = 2 * Math.PI * (column % columns) / columns;
      const normal = [Math.cos(u) * Math.cos(v), Math.sin(v), Math.sin(u) * Math.cos(v)];
      const radius = 0.5 + 0.1 * Math.sin(3 * u + 2 * v);
      mesh.positions.push(...[2 * Math.cos(u), 0, 2 * Math.sin(u)].map((centre, i) => centre + radius * normal[i]));
      mesh.normals.push(...normal);
      mesh.uvs.push(row / rows, column / columns);
      mesh.colors.push(row % rows * 9 % 256, column % columns * 7 % 256, 200, 255);
      mesh.joints.push(0, 1, 0, 0);
      mesh.weights.push(...(normal[1] > 0 ? [0, 1] : [1, 0]), 0, 0);
      const a = row * (columns + 1) + column, b = a + columns + 1;
      for (const triangle of row < rows && column < columns ? [[a, a + 1, b], [a + 1, b + 1, b]] : []) {
        if (random() >= missing || mesh.indices.length === 0) mesh.indices.push(...triangle);
      }
    }
  }
  for (let i = 0; i < 3 * stray; i++) mesh.indices.push(mesh.indices[below(mesh.indices.length)]);
  return mesh;
}

// The attributes get the ids 0 to 5, in this order.
function encode(options) {
  const source = torus(options), builder = new E.MeshBuilder(), mesh = new E.Mesh(), encoder = new E.Encoder();
  const count = source.positions.length / 3;
  builder.AddFacesToMesh(mesh, source.indices.length / 3, new Uint32Array(source.indices));
  builder.AddFloatAttribute(mesh, E.POSITION, count, 3, new Float32Array(source.positions));
  if (!options.positionsOnly) {
    builder.AddFloatAttribute(mesh, E.NORMAL, count, 3, new Float32Array(source.normals));
    builder.AddFloatAttribute(mesh, E.TEX_COORD, count, 2, new Float32Array(source.uvs));
    builder.AddUInt8Attribute(mesh, E.COLOR, count, 4, new Uint8Array(source.colors));
    builder.AddUInt16Attribute(mesh, E.GENERIC, count, 4, new Uint16Array(source.joints));
    builder.AddFloatAttribute(mesh, E.GENERIC, count, 4, new Float32Array(source.weights));
  }
  if (options.metadata) {
    const metadata = new E.Metadata();
    new E.MetadataBuilder().AddStringEntry(metadata, 'name', 'torus');
    builder.AddMetadata(mesh, metadata);
    builder.SetMetadataForAttribute(mesh, 0, metadata);
  }
  encoder.SetSpeedOptions(options.speed, options.speed);
  encoder.SetEncodingMethod(options.sequential ? E.MESH_SEQUENTIAL_ENCODING : E.MESH_EDGEBREAKER_ENCODING);
  for (const kind of options.bits ? [E.POSITION, E.NORMAL, E.TEX_COORD, E.GENERIC] : []) {
    encoder.SetAttributeQuantization(kind, kind === E.POSITION ? options.bits : options.otherBits ?? 10);
  }
  const out = new E.DracoInt8Array(), length = encoder.EncodeMeshToDracoBuffer(mesh, out);
  const bytes = Int8Array.from({ length }, (unused, i) => out.GetValue(i));
  [builder, mesh, encoder, out].forEach(E.destroy);
  return bytes;
}

// The hash covers the indices as 32-bit integers, and then each attribute in the order of the ids.
function describe(bytes) {
  const decoder = new D.Decoder(), mesh = new D.Mesh(), hash = createHash('sha256');
  if (!decoder.DecodeArrayToMesh(bytes, bytes.length, mesh).ok()) return null;
  const add = (size, fill) => {
    const pointer = D._malloc(size);
    fill(size, pointer);
    hash.update(D.HEAPU8.subarray(pointer, pointer + size));
    D._free(pointer);
  };
  add(12 * mesh.num_faces(), (size, pointer) => decoder.GetTrianglesUInt32Array(mesh, size, pointer));
  for (let id = 0; id < mesh.num_attributes(); id++) {
    const attribute = decoder.GetAttributeByUniqueId(mesh, id);
    add(attribute.byte_stride() * mesh.num_points(), (size, pointer) =>
      decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, attribute.data_type(), size, pointer));
  }
  const cells = [mesh.num_faces(), mesh.num_points(), hash.digest('hex').slice(0, 16)];
  [decoder, mesh].forEach(D.destroy);
  return cells;
}

const meshes = {
  'closed': { rows: 8, columns: 6, speed: 3, bits: 14 },
  'holes': { rows: 9, columns: 7, missing: 0.2, stray: 4, speed: 5, bits: 11, metadata: true },
  'valence': { rows: 26, columns: 22, missing: 0.02, speed: 0, bits: 12, otherBits: 8 },
  'fine': { rows: 5, columns: 4, speed: 1, bits: 20, otherBits: 16 },
  'seamless': { rows: 8, columns: 6, missing: 0.1, speed: 7, bits: 12 },
  'positions': { rows: 8, columns: 6, missing: 0.1, speed: 3, bits: 16, positionsOnly: true },
  'sequential': { rows: 6, columns: 5, speed: 3, bits: 14, sequential: true },
  'unquantized': { rows: 4, columns: 3, speed: 3 },
};
for (let i = 0; i < randomCount; i++) {
  const most = i % 200 === 0 ? 420 : 40;
  meshes['random' + i] = {
    rows: 3 + below(most), columns: 3 + below(most), missing: below(2) * random() ** 2, stray: below(2) * below(30),
    speed: below(11), bits: below(10) && 4 + below(21), otherBits: 3 + below(16),
    sequential: !below(6), positionsOnly: !below(8), metadata: !below(5),
  };
}
mkdirSync(folder, { recursive: true });
const rows = [];
for (const [name, options] of Object.entries(meshes)) {
  const bytes = encode(options), cells = bytes.length > 0 && describe(bytes);
  if (cells) {
    writeFileSync(`${folder}/${name}.drc`, bytes);
    rows.push([name, ...cells].join('\t') + '\n');
  }
}
writeFileSync(`${folder}/expected.tsv`, rows.join(''));
