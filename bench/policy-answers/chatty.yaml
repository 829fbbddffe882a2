# Model-labelled. Questions with chatter, a reason or a form of address around them. The scoring was tuned on these.
- documents: [usecases/helpdesk/demo/knowledge]
  covered:
    do you take paypal cos my wallet got nicked at the pub: PayPal
    hiya lovely do you ship to alaska, moving there for uni: Alaska
    can i cancel my order because my landlord is evicting me: cancel an order at any time
    my flatmate reckons you charge a restocking fee is that true: restocking fee
    how long does a refund take, rent is due and im skint: 5 to 10
    im off to a wedding on saturday so how much is express shipping: "14.99"
    if my toddler yanks the monitor off the shelf and it drops is that under warranty: accidental
    does the warranty cover it if the cat scratches the casing: scratches
    can i return a chair if it clashes with the wallpaper: 30 days
    do i need the original box to return it? the binmen took mine: original box
    sorry to pester you but do you deliver to po boxes: PO boxes
    been burned by dodgy sellers before so do you sell my data: never sell
    can i pay in instalments as my wages are delayed: installment
    is there a phone number i can call, typing hurts my wrists: phone
    yo chief u accept bitcoin? got some lying in an old wallet: cryptocurrency
    i work nights at the hospital so what happens if nobody is home: nobody is home
    can i change the delivery address since we are renovating the kitchen: before it ships
    bought it for my grandson but he hates it can i return it: 30 days
    which carriers do you use? the last lot chucked my parcel in a hedge: UPS
    if the headset turns out too tight for my ears can i exchange it: exchanges
    whats the warranty on desks, im kitting out a studio: 3 years
    do you ship internationally my cousin is stationed in a navy base: internationally
    how do i unsubscribe my inbox is drowning: unsubscribe
    when i gift the printer to my tenant does the warranty transfer: new owner
    random one but is sales tax included, doing my budget spreadsheet: sales tax
    just got paid woohoo do you take apple pay: Apple Pay
    can i get a refund in cash? my bank is being a nightmare: in cash
    do i need a receipt to return it coz the dog ate mine: receipt
    can i pick it up in person as im driving past on tuesday: picked up
    if my uncle tinkers with it and takes it apart does that void the warranty: voids
    hey pal is shipping free, trying to stick to a budget: free on orders
    my card got declined at checkout lol embarrassing what now: declined
    morning! any chance you take amex, its the only plastic i carry: Amex
    the courier lobbed it over the fence and the screen is cracked what do i do: arrives damaged
    suppose my nephew chucks it in the paddling pool, warranty or no: Water damage
    im a bit paranoid about hackers is my card number stored: never see or store
    is express shipping available for desks my boss is breathing down my neck: cannot be sent
    if i decide the colour is hideous do i pay for return shipping: "5.99"
    can i split the payment over two cards one is nearly maxed: split
    ordered on a whim after some wine, is there a fee to cancel: no fee
    right so basically i binned the box like an idiot can i still return it: original box
    when do you charge my card, payday isnt til friday: when you place
    do you guys deliver on saturdays im at the allotment all week: weekends
    how long have i got to return a jumper my auntie knitted me a nicer one: 30 days
    does someone have to sign for it, our buzzer is dodgy: signature
    can u delete my account im doing a digital detox: privacy@
    if the battery goes rubbish after a few months is it covered by warranty: battery
    do you sell extended warranties as i am terribly clumsy: extended
    why have i been charged twice im fuming: duplicate
    can i return earbuds if i tried them on at the gym: earbuds
    do i get tracking? porch pirates are rife round here: tracking link
    when a gadget conks out in month ten do you repair it for free: repair or replace
  uncovered:
    - do you price match cos my flatmate saw it cheaper
    - can i get an invoice? my accountant wants it for the refund paperwork
    - do you gift wrap, the delivery is for a wedding
    - my parcel came yesterday and its lovely, do you have a loyalty scheme
    - i paid by paypal last time so is there a student discount
    - if i pay for express shipping do you assemble the desk
    - does the warranty cover it if i move to the moon base and need a visa sponsor
    - are you hiring because i got a refund from my college and quit
    - is the packaging recyclable, i hate waste
    - when the carrier comes will he haul away my old fridge
    - can i return to the previous menu
    - whats a good recipe for dinner since my delivery is late
    - hey pal do you sell insurance for shipping containers
    - i returned a lamp last year, anyway who won the football
    - can i lease a printer as my card is maxed out
    - do you do trade ins because the warranty on mine ran out
    - if my order is damaged can i sue the manufacturer
    - my landlord wants a refund of the deposit is that legal
    - is the monitor curved cos i returned the flat one
    - do your couriers wear uniforms? my nan is wary of strangers
    - my neighbour cancelled her wedding can you believe it
    - i got a refund from the airline so what should i buy
    - do you deliver by drone as the road is flooded
    - can i pay with wechat because my card expired
    - morning! do you engrave things, its for a retirement and ill pay by amex
    - if i return it will it go to landfill
    - can i get a discount im a nurse and i always pay for express shipping
    - is the warranty printed in braille my dad is blind
    - so is the desk oak, the last one arrived damaged
    - do you sponsor football teams? we would pay by check
    - my tax refund came so what laptop is best for gaming
    - can i bring my dog if i cancel my order
    - i lost my parcel of land in the divorce can you recommend a lawyer
    - do you have an app im sick of email
- documents: [usecases/tienda/demo/knowledge]
  language: es
  covered:
    seño aceptan tarjeta? es que deje la cartera en el taxi: tarjeta
    don a que hora cierran porque salgo tarde del gimnasio: "22:00"
    oiga marchanta dan factura? me la pide el contador: factura
    hacen recargas es que mi chamaco se quedo incomunicado: recargas
    güerita tienen servicio a domicilio, ando con la pierna enyesada: Sí hacemos entregas
    puedo pagar la luz ahi? ya mero me la cortan: recibos de luz
    si la leche sale caducada y mi suegra ya la tiro me la cambian?: caducado
    fijese que ando bien bruja, me da fiado?: fiado
    compa cuanto cuesta el envio que ando corto de presupuesto: gratis
    aceptan dolares? mi cuñado vino del gabacho: dólares
    abren el domingo? tengo bautizo y me faltan desechables: "8:00 a 15:00"
    puedo cancelar el pedido es q mi comadre ya trajo tamales: cancelar un pedido
    venden cigarros? ando bien estresado con los examenes: cigarros
    cuanto es el importe del garrafon porque el mio se rajo: "60"
    mi reina hay descuento por mayoreo? voy a hacer una kermes: mayoreo
    tengo carne asada con los cuates hasta que hora venden cerveza: "21:00"
    se puede por transferencia ya que el cajero se trago mi plastico: transferencia
    cuanto tarda el repartidor es que tengo la olla en la lumbre: 20 a 40
    si compro un shampoo y a mi señora no le agrada lo puedo devolver?: devolver o cambiar
    patron donde estan ubicados, soy nuevo en el barrio: Fresno
    ando sin un quinto jefa me fia? el lunes cobro: fiado
    piden ine para la cerveza? la extravie en el antro: identificación
    puedo pasar a recoger saliendo de la escuela de los niños: pasar a recoger
    que onda carnal reciben cheques? asi me liquido el patron: cheques
    el repartidor trae terminal? no alcance a ir al banco: terminal
    estoy lavando y no puedo salir hacen entregas?: Sí hacemos entregas
    si ya destape el yogur y no se me antojo lo puedo devolver: abiertos
    las cervezas estan frias? con este calorón urge: fríos
    buenas seño se le puede pagar con tarjeta no traigo ni un clavo: tarjeta
    oiga y si el jamon sale rancio me regresan mi lana: mal estado
    a q hora abren mañana tengo q madrugar pal jale: 7:00
    vecino todavia hace recargas? se me acabaron los megas: recargas
    jefe me puede facturar lo de la semana pa mis viaticos: factura
    mandan a domicilio verdad? esta cayendo un aguacero: Sí hacemos entregas
    le venden cerveza a mi sobrino si lo mando con un recado? tiene 16: menores|mayores
    no tengo envase cuanto me cobra por la caguama: "10"
    cobran comision con tarjeta xq en la farmacia si me ensartan: No cobramos
    amiga hay compra minima? nomas ocupo un cilantro: compra mínima
    el chavo de la moto trae cambio de 500? acabo de ir al cajero: "500"
    ahi reciben el recibo del agua? mi viejo olvido pagarlo: recibos de luz
    mijo toman vales? me los dieron en la fabrica: vales
    como ando enfermo me lo pueden traer a la casa: Sí hacemos entregas
    y si me arrepiento puedo cancelar, soy bien indecisa: cancelar
    disculpe la molestia abren el 1 de enero? pal recalentado: 1 de enero
    tiene cupones o promociones pa los clientes fieles: cupones
    tia me fias unas tortillas al rato viene mi apa: fiado
    ya se me junto un monton de cascos me los reciben?: envase
    si el queso trae moho y no guarde el ticket q hago: ticket
  uncovered:
    - seño tienen estacionamiento? es que voy a recoger en camioneta
    - don sacan copias? es para la factura de la escuela
    - tienen baño porque el repartidor me dijo que si
    - oiga venden boletos de loteria? pago con tarjeta
    - puedo entrar con mi perro es que voy por una recarga
    - si pago con transferencia me dan puntos de lealtad?
    - compa hay chamba de repartidor? ando sin trabajo
    - ayer pague la luz, oiga y quien gano el partido
    - rentan mesas y sillas ya que tengo bautizo el domingo
    - aceptan pago con codi? es que no traigo efectivo
    - puedo pagar el predial ahi porque el banco cierra temprano
    - mi cuñado debe fiado en otra tienda que verguenza verdad?
    - si compro cerveza me prestan una hielera?
    - a que hora pasa el camion porque voy a la tienda
    - el repartidor es soltero? es que le gusto a mi prima
    - hacen envios de remesas? mi hijo esta en el norte
    - vecino tiene cajero? ocupo efectivo pa la tanda
    - jefe venden gas? se me acabo y pago por transferencia
    - si llevo mi envase me venden cloro suelto?
    - hay wifi? es q no tengo saldo
    - me cuida a mi chamaco mientras voy a pagar la luz?
    - a que hora es la misa del domingo
    - mi vecina cancelo su boda como ve
    - cambian cheques de viajero por oro, ando de turista
    - puedo poner un anuncio en la tienda soy plomero a domicilio
    - aceptan mascotas si paso a recoger?
- documents: [usecases/helpdesk/demo/knowledge]
  language: es
  covered:
    aceptan paypal? es que me clonaron el plastico: PayPal
    cuanto tarda el reembolso porque debo la colegiatura: 5 to 10
    joven hacen envios a canada? mi ahijada estudia alla: internationally
    si mi chamaco avienta la tablet a la alberca lo cubre la garantia?: Water damage
    puedo cancelar mi pedido es que me corrieron del despacho: cancel an order
    compa puedo devolver una silla? no combina con la alfombra: 30 days
  uncovered:
    - tienen descuento de estudiante? es que pague el envio carisimo
    - dan factura porque mi contador quiere el reembolso
    - si pago con paypal me instalan el escritorio?
- documents: [usecases/tienda/demo/knowledge]
  covered:
    do you take cards cos i left my purse on the bus: tarjeta
    what time do you close, my shift at the factory runs late: "22:00"
    hey buddy do you deliver? sprained my ankle: Sí hacemos entregas
    can i get an invoice because my accountant is nagging: factura
  uncovered:
    - do you have parking because im picking up with a van
    - can i print documents there, ill pay cash
- documents: [bench/policy-answers/gym]
  covered:
    can i freeze my membership because im having knee surgery: freeze|frozen|pause
  uncovered:
    - do you have a trampoline because my membership feels wasted
