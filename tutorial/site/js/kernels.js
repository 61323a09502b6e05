// Runs the compiled kernels for Python. `machine.py` is the other half.

const PAGE_BYTES = 1 << 16;
/** A memory never shrinks, so one that held more bytes is let go. */
const MOST_KEPT = 8 << 20;

/** @param {WebAssembly.Module} module */
export function kernelRunner(module) {
  const fresh = () => {
    const { exports } = new WebAssembly.Instance(module);
    const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    return { exports, memory, start: memory.buffer.byteLength };
  };
  /** @type {ReturnType<typeof fresh> | undefined} */
  let idle;

  /**
   * @param {string} name @param {{ getBuffer(): { data: Uint8Array, release(): void } }} block
   * @param {number} spare @returns {Uint8Array | string} The block afterwards, or what went wrong.
   */
  return (name, block, spare) => {
    const [machine, given] = [idle ?? fresh(), block.getBuffer()];
    const [{ exports, memory, start }, size] = [machine, given.data.length];
    idle = undefined;
    try {
      const lacking = start + size + spare - memory.buffer.byteLength;
      if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
      const bytes = new Uint8Array(memory.buffer, start, size + spare);
      bytes.fill(0, size).set(given.data);
      /** @type {(address: number) => void} */ (exports[name])(start);
      if (size + spare <= MOST_KEPT) idle = machine;
      return bytes.subarray(0, size);
    } catch (error) {
      return String(error);
    } finally {
      given.release();
    }
  };
}
