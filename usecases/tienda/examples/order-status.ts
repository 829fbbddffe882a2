import { lines } from "porch";

export const orderStatusExamples = {
  status: lines(`
    cómo va mi pedido
    dónde está mi pedido
    ya viene mi pedido?
    ya salió el repartidor
    a qué hora llega mi pedido
    ya está listo lo que pedí
    qué pasó con mi pedido 1234
    estatus del pedido 1234
    pedido 1234
    el 1234 ya salió?
    cuánto le falta a mi pedido
    ya mero llega?
    no ha llegado mi pedido
    sigo esperando mi mandado
    ya mandaron mis cosas
    ya puedo pasar por mi pedido
    en qué va lo que encargué
    hice un pedido hace rato y quería saber si ya viene
    por dónde viene el muchacho
    ya vienen mis cocas?
    ya me mandaste el garrafón que pedí
    me checas mi orden
    quiero rastrear mi pedido
    sí quedó mi pedido?
    cuánto fue de mi pedido 1234
    van a tardar mucho con lo mío
    ya va en camino?
    ke onda con mi pedido
    ya entregaron la orden 1234
    todavía no llega lo que pedí
    qué pasó con mi encargo
    información del folio P-1234
    falta mucho?
    le falta mucho para llegar
    como cuánto falta
    por dónde anda el de la entrega, ya se tardó
    el repartidor no aparece y ya pasó media hora
    where is my order
    has my order left yet
    status of order 1234
    is my delivery on the way
    when will my stuff get here
    is my order ready
    dónde viene el repartidor con lo mío
    ya lo enviaron?
    ya me lo mandaste?
    pedí hace una hora y no llega
    ya van a llegar?
    hace rato encargué unas cosas, ya vienen?
    en cuánto llega lo que pedí
    ya salió el de la moto?
    cuándo me llega
    sigue pendiente mi compra?
    i ordered an hour ago, any update?
  `),
  list: lines(`
    mis pedidos
    qué pedidos tengo
    qué pedí la última vez
    enséñame mis compras anteriores
    tengo algún pedido pendiente
    what are my orders
  `),
  change: lines(`
    cancela mi pedido
    quiero cancelar el pedido 1234
    ya no me manden el pedido que hice
    cambia la dirección del pedido que ya hice
    me equivoqué en el pedido que confirmé
    cancel my order 1234
  `),
};
