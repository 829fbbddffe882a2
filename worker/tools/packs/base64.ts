import { z } from "zod";

/** A file's bytes as an argument: either alphabet, wrapped in lines or not, or a whole `data:` URL. */
export const Base64File = z
  .string()
  .transform((text) =>
    text
      .replace(/^data:[^,]{0,200};base64,/, "")
      .replace(/\s+/g, "")
      .replace(/={1,2}$/, ""),
  )
  .refine((text) => !/[^\w+/-]/.test(text) && text.length % 4 !== 1, "must be base64")
  .transform((text): Uint8Array => Buffer.from(text, "base64"));
