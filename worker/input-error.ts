/** Input that cannot be used. The message names the cause and the fix, and is shown to the caller. */
export class InputError extends Error {
  override readonly name = "InputError";
}
