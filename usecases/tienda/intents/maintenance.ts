import { answer, ask, defineIntent, type Plan, type Product, propose, type Request, z } from "porch";
import { kept } from "../basket/basket.ts";
import { productsOf } from "../basket/review.ts";
import { asSize, isBare, MAX_SKUS_KEPT, picked } from "../basket/wishes.ts";
import { maintenanceExamples } from "../examples/other.ts";
import { ChangeRequest, isCommand, readChange } from "../reading/change.ts";
import { backRoom } from "../specialists.ts";
import { Change, productUpdate } from "../tools/product-update.ts";
import { optionsText } from "../wording/basket.ts";
import { wordingIn } from "../wording/index.ts";
import { lines, sentences } from "../wording/values.ts";
import { inventoryOf, mentionsIn } from "./looking-up.ts";
import { lookInCatalogue } from "./lookup.ts";

/** A change that is waiting to hear its product or its value. */
export const keptChange = kept("change", ChangeRequest.extend({ skus: z.array(z.string()) }));

function changeOf({ field, value, relative }: ChangeRequest, { price, stock }: Product) {
  if (value === null || (field === "stock" && relative && stock === null)) return undefined;
  const minor = Math.round(100 * value) + (relative ? price.minor : 0);
  const count = Math.round(1000 * (value + (relative ? (stock ?? 0) : 0))) / 1000;
  return Change.safeParse(field === "price" ? { price: { ...price, minor } } : { stock: count }).data ?? null;
}

function* maintain(request: Request): Plan {
  const { text, speaker, topic } = request;
  const say = wordingIn(request.language);
  // A customer's "ya se acabó la pepsi" is a question.
  const lookup = !speaker.isStaff && !isCommand(text) ? yield* lookInCatalogue(request) : null;
  if (lookup) return lookup;

  const waiting = topic === "detail" ? keptChange.read(request) : null;
  const isChoosing = waiting !== null && waiting.skus.length !== 1 && waiting.value !== null;
  const { rest, namesField, ...read } = readChange(waiting?.skus.length === 1 ? `= ${text}` : text);
  const mentions = yield* mentionsIn(isChoosing ? text : rest, request);
  const inventory = yield* inventoryOf(mentions, waiting ? [waiting] : []);
  const chosen = mentions.flatMap((mention) => picked(asSize(mention), waiting?.skus ?? [], inventory));
  const named = mentions.filter(({ skus }) => skus.length > 0);
  const [mention] = named.length > 0 ? named : mentions.filter((each) => !isBare(each));
  const skus =
    chosen.length > 0
      ? chosen
      : mention?.exact && mention.size
        ? [mention.exact]
        : (mention?.skus ?? waiting?.skus ?? []);
  const wanted = isChoosing ? waiting : { ...read, field: namesField ? read.field : (waiting?.field ?? read.field) };

  const products = productsOf(skus.slice(0, MAX_SKUS_KEPT), inventory);
  const [product, other] = products;
  const isSure = chosen.length > 0 || (mention?.sure ?? true);
  const change = product && !other && isSure && named.length <= 1 ? changeOf(wanted, product) : undefined;
  // Who is speaking is the guard's to judge. Only the questions below are spared a customer.
  if (product && change) return propose(productUpdate, { sku: product.sku, change }, { focus: { change: [] } });
  if (!speaker.isStaff) return answer(say.staffOnly);
  if (named.length > 1 && !isChoosing) return ask(say.oneChange, { focus: { change: [] } });

  const asking = (question: string, value: number | null, skus: string[]) =>
    ask(question, {
      echoes: [mention?.said ?? ""],
      progress: skus.join() !== waiting?.skus.join(),
      focus: keptChange.write({ ...wanted, value, skus }, request),
    });
  if (product && !other && isSure)
    return asking(sentences(change === null && say.badValue, say.whatValue(product, wanted.field)), null, [
      product.sku,
    ]);
  const missing = mention && !isSure && say.notFound(mention.said);
  const offered = other ? products.map(({ sku }) => sku) : [];
  return asking(lines(sentences(missing, say.whichToChange), optionsText(products, say)), wanted.value, offered);
}

export const maintenanceTask = defineIntent({
  name: "maintenance_task",
  description: "Tells the shop's system to change a product's price or stock.",
  specialist: backRoom,
  risk: "high",
  examples: maintenanceExamples,
  plan: maintain,
});
