// esbuild bundles these: style sheets into <entry>.css, and SVG files as text.
declare module "*.css";
declare module "*.svg" {
  const text: string;
  export default text;
}
