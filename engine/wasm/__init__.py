"""The games' kernels as they ship: one WebAssembly file, which `tools.build_kernels` writes."""
