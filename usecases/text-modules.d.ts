/** `wrangler.toml` has the bundler load these as text. */
declare module "*.yaml" {
  const text: string;
  export default text;
}
