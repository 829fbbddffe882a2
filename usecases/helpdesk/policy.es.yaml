# What the gate lets the helpdesk say in Spanish. docs/gate.md explains each key.
# Commas part phrases. In a phrase, (a|b) is a choice and (a|) is optional. Accents are ignored.
version: "1.0.0"

kinds:
  order:
    nouns: pedido, orden, paquete, compra
    plurals: pedidos, paquetes, compras
    counted_by: orders
    unlabelled: [total]
    statuses:
      - say: >-
          en (preparación|proceso|procesamiento|proceso de preparación),
          (preparando|procesando|alistando) (para (su|el) envío|), (etapa|fase|proceso) de (preparación|procesamiento),
          pendiente de (envío|enviarse|ser enviado), en espera de (envío|ser enviado), preparándose, procesándose,
          (empacando|armando|trabajando en),
          siendo (preparado|procesado|preparada|procesada|preparados|preparadas|procesados|procesadas)
        true_of: [processing]
        false_of: [shipped, delivered, refunded, cancelled]
        ongoing: true
        also_of_money: true
      - say: envío parcial
        true_of: [partially shipped]
      - say: en pausa
        true_of: [on hold]
      - say: pendiente de pago
        true_of: [pending payment]
      - say: >-
          despachó, (fue|ha sido) (remitido|expedido), (el|su) envío (ya|) se (realizó|efectuó), enviado, enviada,
          enviados, se (envió|envía|mandó), enviamos, despachados, enviadas, despachada, se despachó, mandamos,
          despachamos, despachado, (salió|salido|sale) (del almacén|de nuestro almacén|)
        true_of: [shipped, delivered]
        false_of: [processing]
      - say: >-
          (en|de) camino (a tu domicilio|a su domicilio|a tu casa|a tu dirección|), (va|viene) (para allá|hacia ti),
          viaja, viajan, (va|viene) volando, viajando, en manos de la paquetería, en manos de,
          lo (lleva|trae|transporta), rumbo, en trayecto, en (tránsito|ruta)
        true_of: [shipped]
        false_of: [processing]
        ongoing: true
        also_of_money: true
      - say: >-
          entregó, entregaron, entregado, entregadas, llegaron, se entregaron, entregada, entregados,
          se (entregó|entrega), entregamos, llegó, llegado, está aquí, llegó a su destino, la entrega se completó,
          recibiste
        true_of: [delivered]
        false_of: [processing, shipped, delayed]
      - say: (disfrutes|disfrute|disfrutando)
        true_of: [in_use, delivered]
      - say: >-
          retrasado, retrasados, retrasadas, retrasada, demorado, demorada,
          (tuvo|sufrió|ha sufrido|presenta|lleva) (un|una|) (retraso|demora|atraso), (un|) atraso,
          (tardando|demorando) (un poco|) más, atrasado, atrasada, (un|) retraso, (una|) demora,
          se (retrasó|demoró|atrasó), tardando más de lo (esperado|previsto|normal)
        true_of: [delayed]
        false_of: [delivered]
      - say: cancelado, cancelación, no (se enviará|será enviado), cancelada, se canceló, cancelamos
        true_of: [cancelled]
        false_of: [processing, shipped, delivered, delayed]
      - say: >-
          ya se (realizó|hizo|aplicó|emitió|efectuó), reembolso (aplicado|realizado|emitido|efectuado|completado),
          reembolso (fue|ha sido) (aplicado|realizado|emitido|procesado),
          (reembolsado|reembolsada|se reembolsó|reembolsamos), se (hizo|realizó|emitió|procesó) (el|un|tu|su) reembolso,
          no (es posible|se puede|puedo|podemos) (reembolsarlo|reembolsar) (de nuevo|otra vez|nuevamente),
          no (es posible|se puede|puedo|podemos) (hacer|solicitar|emitir|procesar) (otro|un segundo|un nuevo) reembolso
        true_of: [refunded]
        false_of: [processing, shipped, delivered, delayed]
        any_subject: true
      # No status proves these.
      - say: en reparto, en tu puerta, se (perdió|extravió), extraviado
        true_of: []

  ticket:
    belongs_to: order
    nouns: ticket, solicitud, reporte
    plurals: tickets, solicitudes
    counted_by: tickets
    unlabelled: [refund]
    subtypes:
      - say: (ticket|solicitud) de reembolso
        detail: type
        value: refund
        labels: [refund, overcharged]
      - say: reembolso
        detail: type
        value: refund
        labels: [refund, overcharged]
        is_money: true
      - say: (ticket|solicitud|caso) de soporte
        detail: type
        value: support
    statuses:
      - say: >-
          (abierto|abierta),
          (en espera|a la espera|pendiente) de (revisión|ser (revisado|revisada|atendido)|(nuestro|el) equipo|que
          (nuestro|el) equipo (lo|la) (revise|atienda)),
          esperando (revisión|a nuestro equipo|(a|) que (nuestro|el) equipo (lo|la) (revise|atienda))
        true_of: [open]
        false_of: [resolved, rejected]
      - say: pendiente, en espera
        true_of: [open]
        false_of: [resolved, rejected]
        also_of_money: true
      - say: en (proceso|curso|trámite|progreso)
        true_of: [in_progress]
        false_of: [open, resolved, rejected]
        also_of_money: true
      - say: en revisión, revisando, atendiendo, trabajando en, siendo (revisado|revisada|atendido|atendida)
        true_of: [in_progress]
        false_of: [open, resolved, rejected]
      - say: resuelto, resuelta, se resolvió
        true_of: [resolved]
        false_of: [in_progress, open, rejected]
      - say: rechazado, rechazada, se rechazó
        true_of: [rejected]
        false_of: [in_progress, open, resolved]
      - say: cancelado, cancelada, se canceló
        true_of: [cancelled]
        false_of: [in_progress, open]
      - say: cerrado, cerrada, se cerró
        true_of: [closed, resolved, rejected]
        false_of: [in_progress, open]
      # A ticket never shows that money was approved or paid.
      - say: aprobado, aprobada, se aprobó, procesado, depositado, abonado
        true_of: []
        false_of: [rejected, open]

fields:
  - say: >-
      (en|) total, costo, (monto|importe|costo|precio) total, quedó en, gastaste, costó, cuesta, precio, valor,
      (salió|sale) en, asciende, ascendió, sumó, suma
    labels: [total]
  - say: monto, importe
    labels: [total, refund]
  - say: >-
      cobró, cobro, cobros, cobrado, cobraron, cobramos, cargo, cargos, veces, pagaste, pagó
    labels: [charged in all, total, charges]
    first_only: true
  - say: >-
      (cobro|cobros|cargo|cargos|cobró|cobramos) (de más|doble|duplicado|extra|adicional), doble (cobro|cargo),
      duplicado
    labels: [overcharged]
  - say: >-
      (entrega|llegada) se (estima|espera|prevé|calcula|programó), (entrega|llegada) (quedó|fue) (programada|estimada),
      fecha (estimada|prevista|aproximada|exacta|) de (entrega|llegada) (estimada|prevista|),
      (nueva|) fecha (estimada|prevista|nueva), fecha (nueva|exacta|), se (prevé|espera|estima) que, llegue,
      (calculamos|estimamos|esperamos) entregarlo,
      (se entregará|será entregado|se entregaría|estará llegando|estará contigo|tendrás|tendrías),
      (entrega|llegada) (está|) (estimada|prevista|programada),
      (se|) (espera|esperaba|estima|prevé|esperamos|estimamos) (que (llegue|llegara|lo recibas|se entregue)|su
      (entrega|llegada)|la entrega),
      se (espera|esperaba|estima), (está|) (previsto|programado|estimado) (que llegue|para (llegar|entregarse)|),
      (debería|deberían|debe|deben|va a|van a) (llegar|llegarte|llegarle|estar llegando),
      (llegará|llegarán|llegaría|llegarían|llega|llegan|recibirás|recibirá|recibirías|deberías
      (recibirlo|recibir|tenerlo)|(estaría|estarías) (recibiendo|llegando))
    labels: [expected]
    forecast_while: [processing, shipped, delayed]
  - say: >-
      (se|fue) (efectuó|efectuado|generado|colocado) el, (efectuado|efectuada|generado|colocado|fechado) el,
      se (realizó|hizo), realizada, lo (pediste|compraste|ordenaste), (fue|) hecho el, data del, realizado, realizaste,
      hiciste, fecha (de compra|del pedido)
    labels: [ordered]
  - say: (se abrió|se creó|creado) el
    labels: [opened]
  - say: >-
      (enlace|link|liga|número|información|guía) de (rastreo|seguimiento), enlace, link, liga,
      (puedes|puede|) (rastrear|rastrearlo|rastrearla|seguirlo|seguir|darle seguimiento), rastréalo, síguelo,
      (número de|) guía, seguimiento del (envío|paquete), (consultar|ver|revisar) (el|su) (avance|trayecto|recorrido),
      (sigue|siga|revisa|consulta|checa|mira) (su|el) (recorrido|avance|trayecto|estado), (el|su) seguimiento, rastreo
    labels: [tracking]
  - say: >-
      (empresa|compañía|servicio) de (mensajería|paquetería|transporte|envío), paquetería, transportista, mensajería
    labels: [carrier]

contents: comprende, comprendía, (se compone|está compuesto) de, incluye, incluía, contiene, (consta|constaba) de, contenía, incluyó, lleva, trae, pediste, compraste

actions:
  - say: solicité, solicitamos, se solicitó, solicitado
    proved_by: [refund_flagged]
  - say: abrí, abrimos, creé, creamos, levanté, registré, (he|hemos) (abierto|creado)
    proved_by: [ticket_opened]
  - say: (pasé|pasamos|turné|escalé|he pasado) (tu|su|el) (caso|mensaje), avisé, notifiqué, escalado
    proved_by: [escalated]
  - say: >-
      (revisará|revisarán|va a revisar), (una persona|alguien|) (te|le) (dará seguimiento|contactará|responderá),
      se pondrá en contacto
    proved_by: [ticket_opened, escalated]
  # No tool does these.
  - say: >-
      (cambié|actualicé|reemplacé|reenvié|devolví|deposité) (tu|su|el|la), (he|hemos) (cambiado|actualizado|devuelto)
    proved_by: []

promotions: descuento, cupón, promoción, en oferta

banned_promises: >-
  (reembolsaremos|devolveremos|repondremos|reemplazaremos|compensaremos|enviaremos|mandaremos),
  (vamos|voy) a (reembolsar|reembolsarte|devolver|devolverte|reponer|reemplazar|compensar|enviar|enviarte),
  (recibirás|tendrás|recibirá) (tu|su|un|el) (reembolso|dinero|reemplazo), (tu|su) dinero,
  (gratis|sin costo|sin cargo|por nuestra cuenta|saldo a favor|compensación|garantizo|garantizamos|garantizado|prometo)

banned_tone: (lo|) (pediste|escribiste) mal, lee la política, no (hay|puedo hacer) nada que hacer

known_details: ups, usps, fedex, dhl, estafeta, redpack, paquetexpress, correos de méxico

offers: >-
  (puedo|podemos) (abrir|abrirte|crear|levantar) un (ticket|reporte),
  (puedo|) (comunicarte|pasarte|te comunico|te paso) con

idioms: >-
  (revisar|reportar) un (cobro doble|duplicado), (daño|retraso) o una demora, no (queda|hay) nada (más|) pendiente,
  no hay (ningún|) (monto|saldo) pendiente, no (queda|hay) nada (más|pendiente|) (por|que) reembolsar,
  (cuando|en cuanto|una vez que) (se envíe|sea enviado|salga|llegue)

# Spanish for the words of the demo's item names.
also_called:
  mouse: ratón
  wireless: inalámbrico
  speaker: bocina, altavoz, parlante
  keyboard: teclado
  mechanical: mecánico
  chair: silla
  office: oficina

# Words that add nothing to a claim.
words: >-
  equipo (de soporte|), (estado|estatus|detalles|información) (de|del|de tu|de su) (envío|entrega), (tu|su) envío,
  avance, cliente, artículo, artículos, día, por parte
