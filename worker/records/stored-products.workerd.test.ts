import { env } from "cloudflare:workers";
import { describe, expect, it } from "vitest";
import type { CaseStatus } from "../../shared/api/desk.ts";
import { meteredTenant } from "../db/checkpoints/testing/metered-d1.ts";
import { staffDesk } from "../db/staff-desk.ts";
import { skipAhead } from "../testing/shop.ts";
import { importOrders } from "./import-orders.ts";
import { importProducts } from "./import-products.ts";
import type { Placement } from "./products.ts";
import { customerOrders } from "./stored-orders.ts";
import { listProducts, storedProducts } from "./stored-products.ts";

const bytes = (...lines: string[]) => new TextEncoder().encode(lines.join("\n"));

async function shop(rows = ["COLA,Cola,18.00,1", "EGG,Eggs,42.00,0.3", "ICE,Ice,30.00,"]) {
  const { scope, measure } = meteredTenant(env.DB);
  const load = (lines: string[], { replace = false, header = "sku,name,price,stock" } = {}) =>
    importProducts(scope, "shop", bytes(header, ...lines), { replace, currency: "MXN" });
  const port = (customerId: string | null = "ann", usecase = "shop") =>
    storedProducts(scope, { tenant: scope.tenant, usecase, customerId, threadId: "t" }, 3600);
  const order = (key: string, wanted: [string, number][], customer = "ann") => {
    const lines = wanted.map(([sku, quantity]) => ({ sku, name: sku, quantity }));
    return port(customer).order({ lines, total: { minor: 1800, currency: "MXN" }, summary: "To go" }, key);
  };
  const stock = async () =>
    Object.fromEntries((await port().candidates("")).map((product) => [product.sku, product.stock]));
  await load(rows);
  return { scope, measure, load, port, order, stock, desk: staffDesk(scope) };
}

function ticketOf(placement: Placement) {
  if ("short" in placement) throw new Error(`Short of ${placement.short}`);
  return placement.ticket;
}

describe("the catalogue", () => {
  it("is seen by no other use-case or tenant, and is listed in pages", async () => {
    const { scope, port } = await shop();
    expect(await port().find(["cola", "nothing"])).toMatchObject([{ sku: "COLA", price: { minor: 1800 }, stock: 1 }]);
    expect(await port("ann", "other").candidates("cola")).toEqual([]);
    expect(await (await shop(["A,Tea,1,1"])).port().find(["COLA"])).toEqual([]);
    const first = await listProducts(scope, "shop", { limit: 2 }, 3600);
    const rest = await listProducts(scope, "shop", { limit: 2, cursor: first.next_cursor ?? "" }, 3600);
    expect([...first.items, ...rest.items].map(({ sku }) => sku)).toEqual(["COLA", "EGG", "ICE"]);
  });

  it("keeps its stock through a price list, and on replace drops only what no row stands for", async () => {
    const { load, port, stock } = await shop();
    await load(["COLA,Cola,19.50"], { header: "sku,name,price" });
    expect(await port().find(["COLA"])).toMatchObject([{ price: { minor: 1950 }, stock: 1 }]);
    expect((await load(["COLA,Cola,18,5", "EGG,Eggs,free,9"], { replace: true })).rejected).toHaveLength(1);
    expect(await stock()).toEqual({ COLA: 5, EGG: 0.3 });
  });

  it("loses a product that a later file calls a draft", async () => {
    const { load, stock } = await shop();
    await load(["COLA,Cola,18.00,draft", "EGG,Eggs,42.00,active"], { header: "sku,name,price,status" });
    expect(await stock()).toEqual({ EGG: 0.3, ICE: null });
  });

  it("finds misspelt, unaccented and renamed products among more than 500", async () => {
    const filler = Array.from({ length: 600 }, (_, n) => `A${n},Tornillo ${n},1,1`);
    const { load, port } = await shop([...filler, "Z1,Jamón de pavo,30,1", "Z2,Té,9,1", "Z3,Leche,9,1"]);
    await load(["Z3,Mantequilla,9,1"]);
    const found = async (words: string) => (await port().candidates(words)).map(({ sku }) => sku);
    expect(await found('un tornillo, "jamon" OR te y mantekilla')).toEqual(expect.arrayContaining(["Z1", "Z2", "Z3"]));
    expect(await found("tornillo")).toHaveLength(500);
    expect(await found("leche")).toEqual([]);
  });

  it("makes a change once for each key, so that a replay does not undo a sale", async () => {
    const { port, order } = await shop();
    await port().update("cola", { stock: 4 }, "k");
    await order("a", [["COLA", 1]]);
    expect(await port().update("cola", { stock: 4 }, "k")).toMatchObject({ stock: 3 });
    const price = { minor: 2000, currency: "MXN" };
    expect(await port().update("cola", { price }, "l")).toMatchObject({ stock: 3, price });
    expect(await port().update("nothing", { price }, "m")).toBeNull();
  });
});

describe("placing an order", () => {
  it("gives the last unit to one of those who race for it", async () => {
    const { order, stock, desk } = await shop();
    const placements = await Promise.all(["ann", "bob", "cy"].map((who) => order(who, [["COLA", 1]], who)));
    expect(placements.filter((placement) => "short" in placement)).toEqual([{ short: ["COLA"] }, { short: ["COLA"] }]);
    expect((await desk.list("tickets", { limit: 9 })).items).toMatchObject([{ type: "order", amount_minor: 1800 }]);
    expect(await stock()).toMatchObject({ COLA: 0 });
  });

  it("changes nothing when any line is short, counting two lines of one product together", async () => {
    const { order, stock } = await shop();
    const lines: [string, number][] = [
      ["EGG", 0.1],
      ["COLA", 1],
      ["COLA", 1],
      ["GONE", 1],
    ];
    expect(await order("a", lines)).toEqual({ short: ["COLA", "GONE"] });
    await expect(order("b", [["COLA", -1]])).rejects.toThrow("-1");
    await expect(order("c", [["EGG", 0.0004]])).rejects.toThrow("three decimals");
    expect(await stock()).toEqual({ COLA: 1, EGG: 0.3, ICE: null });
  });

  it("reserves exact thousandths, once for each key, and leaves uncounted stock alone", async () => {
    const { order, stock, measure } = await shop();
    const place = (key: string) =>
      order(key, [
        ["EGG", 0.1],
        ["ICE", 50],
      ]);
    const first = await place("a");
    for (const key of ["a", "b", "b"]) await place(key);
    expect(await stock()).toMatchObject({ EGG: 0.1, ICE: null });
    expect((await measure(() => place("c"))).calls).toBe(1);
    expect(await place("a")).toEqual(first);
    expect(await stock()).toMatchObject({ EGG: 0, ICE: null });
  });

  it("makes an order that only its customer finds, that no import drops, and that takes no other's id", async () => {
    const id = ticketOf(await (await shop()).order("a", [["COLA", 1]])).order_id;
    expect(id).toMatch(/^P-\d{5}$/);
    const { scope, order } = await shop();
    const file = bytes("order_id,customer_id,item,amount,status", `${id},bob,Lamp,5,shipped`);
    const replaceOrders = () => importOrders(scope, "shop", file, { replace: true, currency: "MXN" });
    await replaceOrders();
    const placed = ticketOf(await order("a", [["EGG", 0.25]])).order_id;
    await replaceOrders();
    expect(await customerOrders(scope, "shop", "ann").list()).toMatchObject([
      { id: placed, status: "processing", lines: [{ item: "EGG", quantity: 0.25 }] },
    ]);
    expect(await customerOrders(scope, "shop", "bob").find(placed)).toBeNull();
  });

  it("gives nothing back to a stock that was counted again since", async () => {
    const { order, load, stock, desk } = await shop();
    const ticket = ticketOf(
      await order("a", [
        ["COLA", 1],
        ["EGG", 0.1],
      ]),
    );
    skipAhead(1000);
    await load(["COLA,Cola,18.00,1"]);
    await load(["EGG,Eggs,43.00"], { header: "sku,name,price" });
    await desk.update("tickets", ticket.id, { status: "cancelled" });
    expect(await stock()).toMatchObject({ COLA: 1, EGG: 0.3 });
  });

  it.each<[CaseStatus[], string, number]>([
    [["in_progress"], "processing", 0],
    [["resolved", "closed"], "delivered", 0],
    [["rejected", "open", "cancelled", "closed"], "cancelled", 1],
  ])("follows its ticket through %j to %s, with %i left", async (statuses, expected, left) => {
    const { scope, order, stock, desk } = await shop();
    const ticket = ticketOf(
      await order("a", [
        ["COLA", 1],
        ["ICE", 1],
      ]),
    );
    for (const status of statuses) await desk.update("tickets", ticket.id, { status });
    await order("a", [["COLA", 1]]);
    expect((await customerOrders(scope, "shop", "ann").find(ticket.order_id))?.status).toBe(expected);
    expect(await stock()).toMatchObject({ COLA: left, ICE: null });
  });
});
