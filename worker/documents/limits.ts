/** The largest file that is read. */
export const MAX_DOCUMENT_BYTES = 1024 * 1024;
