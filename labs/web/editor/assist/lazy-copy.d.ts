/**
 * The editor's bracket closing lives in this package too, and esbuild never splits a file.
 * The suffix makes a second copy, which keeps completion out of what every lesson downloads.
 */
declare module "@codemirror/autocomplete?lazy" {
  export * from "@codemirror/autocomplete";
}
