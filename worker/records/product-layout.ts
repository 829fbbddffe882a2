import { type Layout, qualified } from "./layout.ts";
import { headingParts, listNames, merged, productHeadings } from "./vocabulary.ts";

export const SHOPIFY = "Shopify";
export const WOOCOMMERCE = "WooCommerce";

const { variants, name } = headingParts;
const ofVariant = (column: keyof typeof productHeadings) => qualified(variants, [column, ...productHeadings[column]]);

const headings = {
  ...merged(productHeadings, {
    options: [
      ...ofVariant("options"),
      ...qualified(variants, [...name, "options", "attributes option", "selected options value"]),
    ],
  }),
  variant_sku: ofVariant("sku"),
  variant_price: ofVariant("price"),
  variant_stock: ofVariant("stock"),
  tracker: ["inventory tracker", ...qualified(variants, ["inventory tracker", "inventory management"])],
  oversell: ["continue selling when out of stock", ...qualified(variants, ["inventory policy"])],
  handle: [],
  type: [],
  parent: [],
};
export type ProductColumn = keyof typeof headings;

export const productLayout: Layout<ProductColumn> = {
  headings,
  required: [["name"], ["price", "variant_price"]],
  standIns: [
    // A till's export often heads its names "Description".
    ["name", "description"],
    ["price", "variant_price"],
    ["price", "sale_price"],
    ["sku", "variant_sku"],
    ["sku", "id"],
    ["stock", "variant_stock"],
    ["stock", "availability"],
  ],
  kinds: {
    price: "money",
    variant_price: "money",
    sale_price: "money",
    stock: "quantity",
    variant_stock: "quantity",
    category: "first",
    options: "all",
    description: "prose",
  },
  exports: [
    {
      name: SHOPIFY,
      signs: [["handle", "url handle"], ["title"], ["variant price", "variants price", "price"]],
      headings: {
        handle: ["handle", "url handle"],
        name: ["title"],
        sku: ["variant sku", "variants sku", "sku"],
        price: ["variant price", "variants price", "price"],
        stock: ["variant inventory qty", "variants inventory quantity", "inventory quantity"],
        category: ["type", "product type", "custom product type", "product category"],
        options: ["option value", "variants option", "variants selected options value"],
        published: ["published", "published on online store"],
        ...{ variant_sku: [], variant_price: [], variant_stock: [], id: [], type: [], availability: [] },
      },
    },
    {
      name: WOOCOMMERCE,
      signs: [
        ["type", "tipo"],
        ["regular price", "precio normal"],
        ["parent", "parent id", "superior", "padre", "published", "publicado"],
      ],
      headings: {
        id: ["id"],
        type: ["type", "tipo"],
        parent: ["parent", "parent id", "superior", "padre"],
        price: ["regular price", "precio normal"],
        stock: ["stock", "stock quantity", "inventario"],
        availability: [
          "in stock?",
          "stock status",
          "¿en inventario?",
          "¿existencias?",
          "¿en stock?",
          "¿hay existencias?",
          "¿en existencia?",
        ],
        description: ["short description", "descripción corta", "description", "descripción"],
        options: ["attribute value(s)", "valor(es) del atributo", "attributes option"],
      },
    },
  ],
  names: listNames.products,
  nested: variants,
  lineColumn: "price",
};
