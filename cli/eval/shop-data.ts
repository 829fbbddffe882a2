import { readFileSync } from "node:fs";
import Papa from "papaparse";
import type { ImportResult, OrderRecord } from "../../shared/api/orders.ts";
import type { ProductRecord } from "../../shared/api/products.ts";
import type { PorchClient } from "../../shared/client.ts";
import { findInputFiles } from "../input-files.ts";
import { decimalsOf, toMajor } from "./rows.ts";
import type { DataFiles } from "./set-schema.ts";
import { readTextFile } from "./text-file.ts";

/** A set's data, as the Worker read it. Every order has a `customer_id`. */
export interface ShopData {
  orders: (OrderRecord & { customer_id: string })[];
  products: ProductRecord[];
  documents: { source: string; text: string }[];
}

function whole(file: string, { rejected: [first] }: ImportResult): void {
  if (first) throw new Error(`${file}, row ${first.row}: ${first.reason}`);
}

export const bytesOf = (text: string) => new TextEncoder().encode(text);

/** Loads the files into the client's tenant, and reads the records back. */
export async function loadData(client: PorchClient, usecase: string, files: DataFiles): Promise<ShopData> {
  if (files.orders) whole(files.orders, await client.importRecords("orders", readFileSync(files.orders), { usecase }));
  if (files.products)
    whole(files.products, await client.importRecords("products", readFileSync(files.products), { usecase }));
  const found = findInputFiles(files.knowledge ? [files.knowledge] : [], [".md", ".markdown", ".txt"]).files;
  const documents = found.map(({ path, name }) => ({ source: name, text: readTextFile(path) }));
  for (const { source, text } of documents) await client.uploadDocument(bytesOf(text), { usecase, source });
  const orders = files.orders ? await client.listOrders(usecase) : [];
  return {
    orders: orders.map((order) => ({ ...order, customer_id: order.customer_id ?? order.email ?? order.phone ?? "" })),
    products: files.products ? await client.listProducts(usecase) : [],
    documents,
  };
}

const decimal = (minor: number, currency: string) => toMajor(minor, currency).toFixed(decimalsOf(currency));

/** Makes these the tenant's only orders. */
export async function replaceOrders(client: PorchClient, usecase: string, orders: OrderRecord[]): Promise<void> {
  const rows = orders.flatMap(({ lines, amount_minor, ...order }) =>
    lines.map((line) => ({ ...order, ...line, amount: decimal(amount_minor, order.currency) })),
  );
  if (rows.length === 0) return;
  whole("The orders", await client.importRecords("orders", bytesOf(Papa.unparse(rows)), { usecase, replace: true }));
}

/** Makes these the tenant's catalogue. */
export async function replaceProducts(client: PorchClient, usecase: string, products: ProductRecord[]): Promise<void> {
  const rows = products.map(({ price_minor, aliases, ...product }) => ({
    ...product,
    price: decimal(price_minor, product.currency),
    aliases: aliases.join("|"),
  }));
  whole(
    "The products",
    await client.importRecords("products", bytesOf(Papa.unparse(rows)), { usecase, replace: true }),
  );
}
