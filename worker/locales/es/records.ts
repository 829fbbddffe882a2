/**
 * Headings for the order columns, the surest first. "De" and "del" in a heading are not compared. A bare "cliente" or
 * "precio" is absent: it may be a name, or a unit price.
 */
export const orderHeadings = {
  order_id: [
    "número de pedido",
    "no de pedido",
    "núm de pedido",
    "nro de pedido",
    "n de pedido",
    "id de pedido",
    "número de orden",
    "no de orden",
    "nro de orden",
    "n de orden",
    "id de orden",
    "pedido id",
    "código de pedido",
    "pedido no",
    "pedido",
    "orden",
    "folio",
  ],
  customer_id: [
    "id de cliente",
    "cliente id",
    "número de cliente",
    "no de cliente",
    "núm de cliente",
    "n de cliente",
    "código de cliente",
    "clave de cliente",
  ],
  email: ["correo electrónico", "correo", "dirección de correo electrónico"],
  phone: [
    "celular",
    "móvil",
    "teléfono",
    "número de teléfono",
    "teléfono celular",
    "teléfono móvil",
    "cel",
    "tlf",
    "tfno",
  ],
  country: ["código de país", "país"],
  item: ["nombre del producto", "nombre del artículo", "producto", "artículo"],
  items: ["productos", "artículos"],
  quantity: ["cantidad", "cant", "unidades", "piezas"],
  amount: [
    "total del pedido",
    "importe total del pedido",
    "importe total",
    "monto total",
    "total a pagar",
    "total pagado",
    "precio total",
    "valor total",
  ],
  line_total: ["total de línea", "importe de línea", "total de partida", "total del artículo"],
  unit_price: ["precio unitario", "p unitario", "precio"],
  currency: ["moneda", "divisa"],
  status: ["estado del pedido", "estatus del pedido", "estado de la orden", "estatus", "situación"],
  payment_status: ["estado del pago", "estatus del pago"],
  fulfillment_status: ["estado del envío", "estatus del envío", "estado de la entrega"],
  cancelled_at: ["fecha de cancelación"],
  charge_count: ["veces cobrado"],
  created_at: ["fecha del pedido", "fecha de la orden", "fecha de compra", "fecha de creación", "fecha de venta"],
  carrier: ["paquetería", "transportista", "mensajería"],
  tracking_url: [
    "enlace de rastreo",
    "liga de rastreo",
    "url de rastreo",
    "enlace de seguimiento",
    "url de seguimiento",
  ],
  eta: ["entrega estimada", "fecha estimada de entrega", "fecha de entrega estimada", "fecha estimada"],
};

export const vagueOrderHeadings = {
  order_id: ["número", "referencia"],
  item: ["descripción", "concepto"],
  amount: ["importe", "monto"],
  created_at: ["fecha"],
  // It is also a Mexican address's state.
  status: ["estado"],
};

export const customerHeadings = ["cliente"];

export const headingParts = {
  buyer: ["cliente", "facturación", "contacto", "comprador"],
  recipient: ["envío"],
  lines: ["líneas", "artículos", "productos", "producto", "partidas"],
  variants: ["variantes", "variaciones"],
  name: ["nombre", "título", "descripción"],
};

export const listNames = {
  orders: ["pedidos", "órdenes", "ventas"],
  products: ["productos", "catálogo", "inventario", "artículos"],
  any: ["datos", "resultados", "registros"],
};

/** Words that a heading may have or lack, as in "Fecha (del) pedido". */
export const headingFiller = /(?<=[\s_])(?:de la|del|de)[\s_]/gi;

export const orderStatuses = {
  processing: [
    "pendiente",
    "en proceso",
    "procesando",
    "procesándose",
    "preparando",
    "en preparación",
    "por enviar",
    "pendiente de envío",
    "no enviado",
    "sin enviar",
  ],
  shipped: ["enviado", "enviada", "en camino", "en tránsito", "en reparto", "en ruta", "despachado", "despachada"],
  delivered: ["entregado", "entregada"],
  completed: ["completado", "completada"],
  delayed: ["retrasado", "retrasada", "demorado", "demorada", "atrasado", "atrasada", "con retraso"],
  refunded: ["reembolsado", "reembolsada"],
  cancelled: ["cancelado", "cancelada", "anulado", "anulada"],
};

/** Headings for the product columns, the surest first. "Costo" is absent: it is what the shop paid. */
export const productHeadings = {
  name: ["nombre del producto", "nombre del artículo", "nombre", "producto", "artículo", "título"],
  price: [
    "precio de venta",
    "precio público",
    "precio al público",
    "pvp",
    "precio",
    "precio normal",
    "precio regular",
    "precio unitario",
    "precio menudeo",
    "p venta",
    "p público",
    "precio de venta al público",
    "precio final",
    "precio con iva",
    "precio iva incluido",
    "precio de lista",
    "p unitario",
  ],
  sale_price: ["precio rebajado", "precio de oferta", "precio promocional"],
  sale_starts: ["día en que empieza el precio rebajado", "fecha en que empieza el precio rebajado"],
  sale_ends: ["día en que termina el precio rebajado", "fecha en que termina el precio rebajado"],
  sku: ["código de producto", "código", "clave", "cód", "referencia"],
  id: ["id de producto"],
  currency: ["moneda", "divisa"],
  stock: [
    "existencias",
    "existencia",
    "inventario",
    "exist",
    "existencia actual",
    "inventario actual",
    "stock actual",
    "stock disponible",
    "cantidad disponible",
    "unidades disponibles",
    "cantidad",
    "cant",
    "piezas",
    "unidades",
  ],
  availability: [
    "en inventario",
    "en stock",
    "en existencia",
    "hay existencias",
    "disponible",
    "disponibles",
    "disponibilidad",
  ],
  aliases: ["sinónimos", "apodos", "otros nombres"],
  category: ["categoría", "categorías", "departamento", "familia", "sección", "rubro"],
  unit: ["unidad", "unidad de medida", "u m", "unidad de venta", "medida", "unidades"],
  description: ["descripción", "descripción del producto", "detalle", "detalles"],
  options: ["variante", "talla", "tamaño", "presentación", "sabor", "marca"],
  status: ["estado", "estatus"],
  published: ["publicado", "activo"],
};

export const offSale = ["borrador", "archivado", "inactivo", "descontinuado", "descatalogado", "privado"];

export const noes = ["falso"];

const PESOS = ["MXN", "ARS", "CLP", "COP", "DOP", "UYU"];

/** "M.N." is "moneda nacional". */
export const currencyNames = { pesos: PESOS, peso: PESOS, mn: ["MXN"], dólares: ["USD"], soles: ["PEN"] };

export const months = [
  "enero",
  "febrero",
  "marzo",
  "abril",
  "mayo",
  "junio",
  "julio",
  "agosto",
  "septiembre",
  "octubre",
  "noviembre",
  "diciembre",
];

/** Weekdays and joining words, without accents. "Mar" is left, since it is March as well as Tuesday. */
export const dateFiller =
  /\b(?:lun(?:es)?|martes|mie(?:rcoles)?|jue(?:ves)?|vie(?:rnes)?|sab(?:ado)?|dom(?:ingo)?)\b\.?|\b(?:del?|a las?)\b/g;

export const pieces = ["pieza", "piezas", "pza", "pzas", "pz", "unidad", "unidades", "ud", "uds", "c/u"];

export const perUnit = { words: ["por", "el", "x"], units: ["litro", "lt", "metro", "libra", "docena"] };

export const stockWords = {
  none: ["agotado", "agotada", "no hay", "sin existencias", "sin stock"],
  uncounted: ["disponible", "sí", "hay", "ilimitado", "verdadero", "en existencia", "en stock"],
};

export const blanks = ["n/d", "#n/d", "s/d"];

export const totalLabels = ["totales", "suma", "total general"];
