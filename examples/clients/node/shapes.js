// Uploads a model, and prints its outputs' shapes and its constraints.
//
//   schemagraph protos --out protos
//   npm install
//   node shapes.js protos 127.0.0.1:50051 model.onnx [batch=8 ...]
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import grpc from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";

const [protos, address, model, ...sizes] = process.argv.slice(2);
const options = { includeDirs: [protos], longs: String, enums: String, arrays: true };
const { v1 } = grpc.loadPackageDefinition(loadSync("schemagraph/v1/service.proto", options)).schemagraph;
const client = new v1.SchemaGraphService(address, grpc.credentials.createInsecure());

function upload(path) {
  return new Promise((resolve, reject) => {
    const call = client.upload((error, response) => (error ? reject(error) : resolve(response.loaded)));
    const file = createReadStream(path, { highWaterMark: 1 << 20 });
    pipeline(file.map((data) => ({ data })), call).catch(reject);
  });
}

// A long answer comes in pages, each with more items for the same lists.
async function inferShapes(request) {
  const whole = { tensors: [], constraints: [], errors: [], outputs: [] };
  let pageToken = "";
  do {
    const deadline = Date.now() + 60_000;
    const page = await promisify(client.inferShapes).call(client, { ...request, pageToken }, { deadline });
    for (const list in whole) whole[list] = whole[list].concat(page[list]);
    pageToken = page.nextPageToken;
  } while (pageToken);
  return whole;
}

try {
  const { handle } = await upload(model);
  const dims = Object.fromEntries(sizes.map((size) => size.split("=")));
  const { tensors, constraints, errors, outputs } = await inferShapes({ source: { handle }, dims });
  console.log(`${tensors.length} tensors`);
  for (const { name, dtype, shape } of tensors.filter(({ name }) => outputs.includes(name))) {
    const axes = shape ? `[${shape.dims.map((dim) => dim.size ?? dim.expr ?? "?").join(", ")}]` : "?";
    console.log(JSON.stringify(name), dtype, axes);
  }
  for (const { expr } of constraints) console.log("needs", expr);
  // Faults in the model are data. Only faults in the request throw.
  for (const { op, errors: [first] } of errors) console.log(first.code, JSON.stringify(op.nodeId));
  process.exitCode = errors.length ? 1 : 0;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
} finally {
  client.close();
}
