import { PorchClient } from "../../../shared/client.ts";
import { messageOf, warn } from "../../terminal.ts";

/** A client whose key has the `tools` scope and no other. */
export interface ToolsKey {
  client: PorchClient;
  /** Revokes the key, if it was made for this run. */
  release(): Promise<void>;
}

/** Whoever can write to a broker acts with the bridge's key, so a wider one is used only to make a narrow one. */
export async function narrowToTools(given: PorchClient, name: string): Promise<ToolsKey> {
  const { scopes } = await given.whoami();
  if (scopes.length === 1 && scopes[0] === "tools") return { client: given, release: async () => {} };
  if (!scopes.includes("admin") || !scopes.includes("tools")) {
    throw new Error(
      `A broker needs a key with the tools scope alone, and this one has ${scopes.join(", ")}. ` +
        "Make one with `porch keys create --scopes tools`, and give it as PORCH_API_KEY or --key.",
    );
  }
  const { id, key } = await given.createKey({ scopes: ["tools"], name });
  const release = async () => {
    await given.revokeKey(id).catch((error) => {
      warn(`The bridge's own key was not revoked: ${messageOf(error)} Run \`porch keys revoke ${id}\`.`);
    });
  };
  return { client: new PorchClient(given.url, key), release };
}
