/** The WebAssembly module. The build writes it as dist/binary.js, so that no bundler or server has to find a file. */
export const hex: string;
