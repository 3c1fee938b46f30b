/** With subgroups of four, ONNX Runtime's attention is wrong for batches of 32 tokens or more. */
const leastSubgroupSize = 8;

/** Keeps ONNX Runtime, which requests its own device, from using subgroups that are too narrow. Only for a worker. */
export function refuseNarrowSubgroups(): void {
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = function (descriptor) {
    const narrow = this.info?.subgroupMaxSize < leastSubgroupSize;
    const requiredFeatures = [...(descriptor?.requiredFeatures ?? [])].filter(
      (feature) => !(narrow && feature.includes("subgroup")),
    );
    return requestDevice.call(this, { ...descriptor, requiredFeatures });
  };
}
