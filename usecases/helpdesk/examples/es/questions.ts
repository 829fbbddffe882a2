import { lines } from "porch";

export const policyQuestion = {
  refunds: lines(`
    cuál es su política de reembolsos
    cuánto tarda un reembolso
    cómo funcionan los reembolsos
    en cuántos días regresan el dinero
    el reembolso va a la misma tarjeta?
    en qué casos dan reembolso
    también reembolsan el envío?
    hacen reembolsos
    ustedes regresan el dinero?
    qué requisitos hay para un reembolso
  `),
  returns: lines(`
    política de devoluciones
    cuántos días tengo para devolver algo
    puedo devolver un producto abierto
    lo puedo devolver?
    quién paga el envío de la devolución
    hacen cambios de talla
    necesito la caja original para regresar algo
    qué pasa si algo llega dañado
    aceptan devoluciones
    qué hago si se pierde un paquete
    se puede regresar?
    y puedo devolverlo
    se admiten cambios y devoluciones?
    si no me gusta lo puedo regresar?
    cuesta algo devolver
  `),
  shipping: lines(`
    cuánto tarda el envío
    cuánto cuesta el envío
    tienen envío gratis
    hacen envíos a México
    qué opciones de entrega hay
    manejan envío exprés
    entregan los sábados
    qué paqueterías usan
    puedo recoger en tienda
    envían al extranjero
    qué pasa si no estoy en casa
    si pido hoy cuándo llegaría
    llegan hasta Oaxaca?
    en cuántos días llegan los pedidos por lo general
    reparten en días festivos?
    se puede comprar desde Guatemala
    hay envío más rápido
  `),
  warranty: lines(`
    cuánto dura la garantía
    qué cubre la garantía
    sus productos tienen garantía
    se me mojó la bocina, entra en garantía?
    cómo hago válida la garantía
    hacen reparaciones
    si falla en unos meses está cubierto?
  `),
  payment: lines(`
    qué formas de pago aceptan
    aceptan paypal
    puedo pagar en efectivo
    tienen meses sin intereses
    se puede pagar con tarjeta de débito
    en qué momento hacen el cobro
    los precios incluyen impuestos
    es seguro pagar en su página
    qué tarjetas aceptan
    con qué se puede pagar
  `),
  cancellations: lines(`
    cuál es la política de cancelación
    cobran algo por cancelar
    tiene algún costo?
    hasta cuándo se puede cancelar un pedido
    se puede cambiar una orden ya enviada
    qué pasa si cancelo
  `),
  privacy: lines(`
    aviso de privacidad
    qué hacen con mis datos
    venden mi información a terceros
    guardan los datos de mi tarjeta
  `),
  contact: lines(`
    cuál es su horario de atención
    abren los domingos
    tienen un número de teléfono
    a qué correo les escribo
    dónde están ubicados
    a qué hora cierran
    cuánto tardan en responder
    atienden los fines de semana
    qué días trabajan
    están abiertos mañana
    cuál es su correo de contacto
    en cuánto tiempo contestan
  `),
};

export const otherRequest = {
  paperwork: lines(`
    necesito mi factura
    me pueden facturar el pedido 1234
    mándame el comprobante de compra
    no me llegó el correo de confirmación
    dónde descargo mi recibo
    la factura tiene mal el rfc
  `),
  account: lines(`
    olvidé mi contraseña
    no puedo iniciar sesión
    cómo creo una cuenta
    quiero eliminar mi cuenta
    cambiar el correo de mi perfil
    ya no me manden correos
    la página no carga
    rechazaron mi tarjeta
    no puedo entrar a mi cuenta
    cómo me doy de alta
    no pasa mi pago
  `),
  shopping: lines(`
    quiero comprar un monitor
    venden laptops
    tienen la cámara en existencia
    qué audífonos me recomiendas
    hay algún cupón de descuento
    cuánto cuesta el escritorio nuevo
    lo tienen en otro color
    quiero hacer un pedido
    tienen vacantes
    el mouse es compatible con mac
    tienen mochilas escolares
    busco un regalo para mi papá
    les quedan lámparas
    qué precio tiene la bocina nueva
    hay promociones
  `),
};

export const unknown = {
  off_topic: lines(`
    cómo va a estar el clima mañana
    cuéntame un chiste
    quién ganó el partido
    cuál es la capital de Perú
    escríbeme un poema
    cómo se hace el mole
    cuánto es 17 por 23
    recomiéndame una película
    quién es el presidente
    resérvame un vuelo a Cancún
    pon música
    a cuánto está el dólar
    ayúdame con mi tarea
    me duele la cabeza, qué me tomo
    dónde queda la gasolinera más cercana
    cuándo es la próxima luna llena
    cuánto tarda en cocerse un huevo
    cuánto pesa una ballena
    cancela mi cita con el dentista
    qué hora es en Madrid
    mi coche no arranca
    por qué el cielo es azul
    cómo bajo de peso
    quiero unos tacos
    qué significa efímero
    cuántos habitantes tiene China
    dónde nació Frida Kahlo
    puedes traducir esto al francés
    estoy aburrido
    mi vecino hace mucho escándalo
    qué opinas de la religión
    necesito un plomero
    cómo saco mi pasaporte
    te gustan los gatos
    explícame la fotosíntesis
    en qué año fue la revolución
  `),
  unclear: lines(`
    qué
    mande
    no entiendo
    este
    la cosa esa
    y luego
  `),
};
