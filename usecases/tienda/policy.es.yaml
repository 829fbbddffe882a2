# What the gate lets the shop say in Spanish. docs/gate.md explains each key.
# Commas part phrases. In a phrase, (a|b) is a choice and (a|) is optional. Accents are ignored.
version: "1.0.0"

kinds:
  product:
    unlabelled: [price]
    statuses:
      - say: >-
          (si|) (tenemos|hay), manejamos (existencia|existencias),
          (tengo|queda|quedan|disponible|disponibles|contamos con|cuento con),
          (tenemos|hay|tengo) (a la venta|en tienda), (disponemos|dispongo) de, (seguimos|sigo) teniendo,
          (se (encuentra|encuentran)|está|están) a la venta,
          (el|nuestro) inventario (registra|muestra|indica|marca|cuenta con), (restan|resta|sobran),
          (tenemos|hay) en (la tienda|anaquel), (podría|podríamos) (ofrecer|ofrecerte|recomendar|recomendarte),
          (podrías|puede) (llevar|llevarte|llevarse|probar), (recomendamos|sugerimos|propongo),
          (contamos|cuento) con (existencia|existencias|stock|disponibilidad), en (existencia|stock|inventario),
          (tenemos|hay|con|tiene|tienen|cuenta con) (existencia|existencias|stock|disponibilidad),
          (puedo|podemos) (ofrecer|ofrecerte|ofrecerle|recomendar|recomendarte|sugerir|sugerirte),
          (ofrezco|ofrecemos|recomiendo|sugiero|puedes (llevar|llevarte|probar))
        true_of: [in_stock]
        false_of: [out_of_stock, missing]
        counts: stock
        implied: true
      - say: >-
          se (vendió|vendieron) (todo|toda|todos|todas), carecemos de, (te|le) (quedo|quedamos) mal con,
          (agotado|agotada|agotados|agotadas), (agotó|agotaron|acabó|acabaron|terminó|terminaron),
          (estamos|andamos|ando|estoy) sin, quedamos sin, (quedamos|) sin (existencia|existencias|stock),
          fuera de (inventario|existencia), (te|le) (quedo|quedamos) mal con, (acabado|terminado),
          (te|le|se) (lo|la|los|las) (debo|debemos|quedo a deber|quedamos a deber), (volaron|voló),
          (nos|me) (falta|faltan|hace falta), fuera de stock
        true_of: [out_of_stock]
        false_of: [in_stock]
        counts: stock
      - say: manejamos, manejo, vendemos, trabajamos
        true_of: [unknown, in_stock, out_of_stock]
        false_of: [missing]
        counts: stock
        implied: true
  line:
    unlabelled: [subtotal, price, quantity]
  basket:
    nouns: carrito, canasta
    unlabelled: [total]
  order:
    nouns: pedido, orden, compra
    plurals: pedidos
    counted_by: orders
    unlabelled: [total]
    statuses:
      - say: >-
          en (preparación|proceso), (preparando|procesando|armando|surtiendo|alistando), (etapa|proceso) de preparación,
          empacando, siendo (preparado|procesado)
        true_of: [processing]
        false_of: [shipped, delivered, refunded, cancelled]
        ongoing: true
      - say: envío parcial
        true_of: [partially shipped]
      - say: en pausa
        true_of: [on hold]
      - say: pendiente de pago
        true_of: [pending payment]
      - say: enviado, se envió, enviamos, salió, salido, sale de la tienda
        true_of: [shipped, delivered]
        false_of: [processing]
      - say: >-
          (en|de) camino (a tu domicilio|a su domicilio|a tu casa|a tu dirección|), en (ruta|reparto|tránsito),
          va con el repartidor, (lleva|trae) el repartidor, va para allá
        true_of: [shipped]
        false_of: [processing]
        ongoing: true
      - say: entregado, entregada, se (entregó|entrega), llegó, llegado
        true_of: [delivered]
        false_of: [processing, shipped, delayed]
      - say: retrasado, demorado, atrasado, (un|) retraso, (una|) demora, se (retrasó|atrasó)
        true_of: [delayed]
        false_of: [delivered]
      - say: cancelado, cancelada, se canceló
        true_of: [cancelled]
        false_of: [processing, shipped, delivered, delayed]
      - say: reembolsado, se reembolsó
        true_of: [refunded]
        false_of: [processing, shipped, delivered, delayed]
  ticket:
    belongs_to: order
    nouns: ticket

fields:
  - say: >-
      (en|) total, (dando|da|dan|hace|hacen) un total, la cuenta (es|sería|queda), total a pagar,
      (monto|importe) (total|), por todo, en conjunto
    labels: [total]
  - say: subtotal
    labels: [subtotal]
  - say: >-
      precio (de venta|al público), cada (uno|una|), c/u, precio, precios, precio unitario
    labels: [price]
  - say: >-
      se (ofrece|ofrecen|cotiza|cotizan|venden|expende) (a|en|por), valor, (asciende|ascienden) a,
      (puede|pueden) adquirirse (a|en|por), (te|se) (lo|la|los|las) (llevas|lleva) (por|en|a),
      (cuesta|cuestan|vale|valen|costo), (dando|damos|doy|dejo|dejamos) (en|a),
      (queda|quedan|quedaría|quedarían) en, (saldría|saldrían|costaría|costarían) (en|), costó, costaron,
      (salió|salieron) en, (va|van) a (costar|salir en), (encuentras|encuentra|consigues|llevas) (en|a|por), costará,
      costarán, (sale|salen) (en|a)
    labels: [price, subtotal, total]
  - say: (serían|sería|serán|suman|suma|sumó|son|a pagar|pagaste|pagarías|pagas)
    labels: [subtotal, total, price]
  - say: >-
      (existencia|existencias|stock|inventario|disponibilidad),
      (tengo|tenemos|hay|llevo|cuento con) (el|la|) (dato|datos|información|registro|cuenta|conteo) (exacto|exacta|)
      (de|del|sobre) (su|sus|la|las|) (existencia|existencias|stock|inventario|disponibilidad|cuántos hay|cuántos
      quedan),
      (sé|confirmar|confirmarte|asegurar|asegurarte|decirte|saber) (si|cuántos|cuántas) (hay|tenemos|queda|quedan|está
      disponible) (en existencia|disponible|disponibles|),
      (cuántos|cuántas) (hay|tenemos|quedan),
      (confirmar|confirmarte|asegurar|asegurarte) (su|la|las|sus|) (existencia|existencias|disponibilidad)
    labels: [stock]
  - say: (llega|llegará|debería llegar|se espera), fecha (estimada|) de entrega
    labels: [expected]
    forecast_while: [processing, shipped, delayed]
  - say: (puedes|) (rastrearlo|seguirlo), enlace (de rastreo|)
    labels: [tracking]
  - say: (realizado|hecho|se hizo|se realizó|hiciste) el, fecha del pedido
    labels: [ordered]

contents: incluye, contiene, lleva, trae, pediste

actions:
  - say: >-
      (registré|registramos|levanté|confirmé) (tu|su|el) (pedido|orden), (quedó|está|fue) (registrado|confirmado),
      pedido (registrado|confirmado), (aparté|reservé) (tu|tus|el|la|los|las), apartado, apartada, apartados, apartadas
    proved_by: [order_placed]
  - say: actualicé, actualizamos, (quedó|fue) actualizado
    proved_by: [product_updated]
  - say: avisé, avisamos, (va a responder|responderá|contactará|dará seguimiento)
    proved_by: [escalated]
  # No tool does these.
  - say: cancelé tu, reembolsé, (te|le) (devolví|cobré|deposité), (quedó|está) pagado
    proved_by: []

promotions: >-
  descuento, descuentos, promoción, promociones, promos, promo, oferta, ofertas, rebaja, rebajado, rebajada, cupón,
  (2x1|3x2|2 x 1|3 x 2|dos por uno), mitad de precio, precio especial

banned_promises: >-
  (gratis|sin costo|de regalo|regalo|regalamos|de cortesía|por nuestra cuenta|va por la casa),
  (te|le) (fío|fiamos|devolvemos|devolveremos|reembolsamos), (garantizo|garantizamos|garantizado|prometo),
  (el|los) (mejor|mejores) (precio|precios), (volverá|vuelve|volveremos) a (haber|tener),
  (resurtimos|resurtiremos|nos llega|nos llegan)

# Beyond the insults and blame that the language lists.
banned_tone: (vete|váyase|ve) a otra tienda, si no (te|le) gusta, codo, tacaño

offers: >-
  (te|le) (lo|la|los|las|) (agrego|aparto|anoto|pongo|preparo|encargo),
  (puedo|podemos) (agregar|agregarlo|agregarla|agregarte|apartar|apartarte|anotar|buscar|buscarte|mostrarte)

idioms: >-
  no (he|hemos) (agregado|apartado|cambiado) nada,
  no (tengo|tenemos|hay|cuento con|contamos con|dispongo de|disponemos de) (una|) fecha (de|para)
  (resurtido|reabastecimiento|reposición|surtido|cuándo (llegue|llega|vuelva|haya|nos llegue)),
  no hay (problema|de qué), hay (algo|alguna otra cosa|algún otro|varias opciones|varios|varias),
  (cambiar precios|cambio el precio) (ni|o) (ofrecer|dar|hacer) descuentos,
  (tu pedido|tu carrito|tu cuenta) (queda|quedaría|va) así, hay de (varias|varios), (llevas|llevarías)

# Other words for a word of a product's name.
also_called:
  coca: coquita, coquitas
  huevo: blanquillos

# Words that add nothing to a claim.
words: >-
  mercancía, unitario, producto, productos, artículo, esta última, este último, tanto, precio de lista, paquete de,
  bolsita, frasco, frascos, bote, envase, bebida, bebidas, botana, botanas, sucursal, cuenta, marca, refresco,
  refrescos, presentación, presentaciones, tamaño, tamaños, tienda, catálogo, encargado, una persona, por aquí,
  se vende
