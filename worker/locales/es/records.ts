/** Headings for the order columns. A bare "cliente" or "precio" is absent: it may be a name, or a unit price. */
export const orderHeadings = {
  order_id: ["pedido", "orden", "folio", "número de pedido", "no de pedido", "id pedido", "id de pedido"],
  customer_id: ["id cliente", "id de cliente", "número de cliente", "no de cliente"],
  email: ["correo", "correo electrónico"],
  phone: ["teléfono", "celular", "whatsapp"],
  item: ["producto", "artículo"],
  quantity: ["cantidad"],
  amount: ["importe", "monto", "importe total"],
  currency: ["moneda", "divisa"],
  status: ["estado", "estatus", "estado del pedido"],
  charge_count: ["veces cobrado"],
  created_at: ["fecha", "fecha de pedido", "fecha del pedido"],
  carrier: ["paquetería", "transportista"],
  tracking_url: ["enlace de rastreo", "liga de rastreo"],
  eta: ["entrega estimada", "fecha estimada de entrega"],
};

export const orderStatuses = {
  processing: ["pendiente", "en proceso", "procesando", "preparando", "en preparación"],
  shipped: ["enviado", "enviada", "en camino", "en tránsito", "en reparto"],
  delivered: ["entregado", "entregada"],
  delayed: ["retrasado", "retrasada", "demorado", "atrasado"],
  refunded: ["reembolsado", "reembolsada"],
  cancelled: ["cancelado", "cancelada", "anulado"],
};

/** Headings for the product columns. "Costo" is absent: it is what the shop paid. */
export const productHeadings = {
  name: ["nombre", "producto", "artículo", "nombre del producto", "nombre producto"],
  price: ["precio", "precio venta", "precio de venta", "precio unitario", "precio público", "pvp"],
  sku: ["código", "clave", "código de producto", "referencia"],
  currency: ["moneda", "divisa"],
  stock: ["existencias", "existencia", "inventario", "cantidad", "disponible", "disponibles"],
  aliases: ["sinónimos", "apodos", "otros nombres"],
  category: ["categoría", "departamento", "familia", "sección"],
  unit: ["unidad", "unidad de medida", "medida"],
  description: ["descripción", "detalle", "detalles"],
};

export const pieces = ["pieza", "piezas", "pza", "pzas", "pz", "unidad", "unidades", "ud", "uds", "c/u"];

export const stockWords = {
  none: ["agotado", "agotada", "no hay", "sin existencias", "sin stock"],
  uncounted: ["disponible", "sí", "hay", "ilimitado"],
};

export const blanks = ["n/d", "#n/d", "s/d"];

export const totalLabels = ["totales", "suma", "total general"];
