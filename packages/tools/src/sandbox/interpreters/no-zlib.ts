// Stands in for node:zlib in just-bash, which a browser lacks.

function unavailable(): never {
  throw new Error("compression is not available");
}

export const constants: object = {};
export { unavailable as gunzipSync, unavailable as gzipSync };
