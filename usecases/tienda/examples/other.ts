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

export const policyExamples = {
  hours: lines(`
    a qué hora abren
    a qué hora cierran
    cuál es su horario
    abren los domingos
    están abiertos ahorita
    hasta qué hora están
    trabajan en días festivos
    siguen abiertos?
    hoy abren?
    a q ora sierran
    abren el 25 de diciembre
    tienen abierto mañana
    dónde están ubicados
    cuál es la dirección de la tienda
    por dónde queda la tienda
    cómo llego al local
    what time do you close
    are you open on sunday
    where is the shop
    opening hours
    dónde queda
    en qué calle están
    me pasas la ubicación
    dónde están
  `),
  delivery: lines(`
    tienen servicio a domicilio
    hacen entregas?
    cuánto cobran de envío
    cuánto cuesta el envío
    el envío es gratis
    hay compra mínima
    hasta dónde entregan
    llegan a la colonia Roma
    cuánto tardan en entregar normalmente
    hasta qué hora reparten
    se puede pasar a recoger
    llevan a casa?
    de cuánto es el pedido mínimo
    tienen repartidor
    cuánto tiempo guardan un apartado
    cuánto se tarda un envío
    do you deliver
    how much is delivery
    is there a minimum order
    how long does delivery take
    cobran por llevarlo a la casa
    tiene costo que me lo traigan
    cuál es el mínimo para envío
    desde cuánto me lo mandan
    mandan hasta la colonia Obrera?
    cuánto es lo mínimo para que me lo lleven
  `),
  payment: lines(`
    aceptan tarjeta
    puedo pagar con transferencia
    qué formas de pago tienen
    reciben vales de despensa
    tienen terminal
    solo efectivo?
    cobran comisión con tarjeta
    se puede pagar al recibir
    traen cambio de 500
    tienes cambio de 200?
    tendrá feria de un billete de mil
    aceptan mercado pago
    dan factura
    cómo les pago
    aceptan dólares
    me puedes facturar
    me fías?
    dan fiado
    me lo apuntas y te pago en la quincena
    fían?
    puedo pagar después
    manejan crédito
    me fías unas cocas hasta el viernes
    do you take cards
    can i pay by transfer
    can i buy on credit
    can i get an invoice
    me lo anotas y luego te pago
    te pago el sábado, se puede?
    me das chance de pagarte mañana
    puedo pagar con tarjeta al repartidor
  `),
  returns: lines(`
    aceptan devoluciones
    puedo devolver un producto
    hacen cambios
    qué pasa si algo sale caducado
    cuántos días tengo para cambiar algo
    necesito ticket para un cambio
    cuál es la política de devoluciones
    si sale malo me lo cambian?
    se puede cancelar un pedido
    cobran el envase
    cuánto es el importe del envase
    tengo que llevar el casco
    reciben envases retornables
    necesito dar el garrafón vacío
    what is your return policy
    is there a bottle deposit
    cuánto es del envase de la caguama
    puedo cambiar una leche si no la abrí
    me regresan el importe de las botellas?
  `),
  rules: lines(`
    venden alcohol a menores
    hasta qué hora venden cerveza
    piden ine para la cerveza
    hay ley seca
    puede ir mi hijo por las chelas
    hacen recargas
    puedo pagar la luz ahí
    tienen recargas telcel
    reciben pago de servicios
    tienen estacionamiento
    puedo entrar con mi perro
    están contratando
    do i need id to buy beer
    do you do phone top ups
    le venden cigarros a un menor?
    tengo 17 años, me venden cerveza?
    a qué edad venden chelas
    venden cerveza en domingo?
    a partir de qué hora venden alcohol
  `),
  discounts: lines(`
    tienen promociones
    hay alguna oferta hoy
    manejan descuentos
    dan precio de mayoreo
    hay 2x1
    aceptan cupones
    any deals today
  `),
};

export const complaintExamples = {
  goods: lines(`
    la leche estaba caducada
    me llegó el pan con hongos
    los huevos venían rotos
    me mandaron otra cosa
    me faltó una coca en mi pedido
    el pedido llegó incompleto
    el jamón huele feo
    las cervezas llegaron calientes
    me vendieron un yogur echado a perder
    la bolsa venía abierta
    el queso salió agrio
    pedí sabritas y me trajeron doritos
    no era lo que pedí
    me dieron menos del kilo
    las tortillas estaban duras
    salió un gusano en el arroz
    el refresco no tenía gas
    el garrafón viene sucio
    mi hijo se enfermó con lo que me vendieron
    me hizo daño la crema
    the milk was spoiled
    my order came with items missing
    you sent the wrong thing
    the eggs arrived broken
    faltó el pan
    encargué tres y solo venían dos
    el jamón que me vendiste ya estaba baboso
    no venían las galletas que pagué
    me faltaron dos leches
    no me mandaron el huevo y sí lo cobraron
    esto no fue lo que les pedí
    el jitomate estaba todo aguado
    la paleta llegó derretida
    el atún ya estaba vencido
    las sabritas llegaron aplastadas
    la fruta venía pasada
    la coca sabe rara
    my beer arrived warm and open
  `),
  service: lines(`
    quiero poner una queja
    pésimo servicio
    me cobraron de más
    me dieron mal el cambio
    el repartidor fue muy grosero
    me cobraron dos veces
    son unos rateros
    llevo dos horas esperando, es el colmo
    nunca les vuelvo a comprar
    los voy a reportar a profeco
    estoy muy molesta
    quiero que me devuelvan mi dinero
    siempre llegan tarde, ya me tienen harto
    me atendieron muy mal
    qué porquería de tienda
    no se vale, qué poca
    tengo un reclamo
    el chavo no me dio mi cambio
    esto es un robo, los voy a demandar
    dice entregado y nunca me llegó nada
    i want to complain
    terrible service
    i was overcharged
    the driver was rude
    i want my money back
    me cobraste 20 pesos de más
    me cobraron la leche más cara de lo que era
    no me devolvieron el cambio
    otra vez se equivocaron
    ya es la tercera vez que me pasa
    el de la tienda me trató muy mal
    se tardaron un montón, muy mal
    el repartidor me habló feo
    qué mala atención
    me quiero quejar del repartidor
    no sirven para nada
  `),
};

export const humanRequestExamples = {
  person: lines(`
    quiero hablar con una persona
    pásame con el dueño
    comunícame con alguien
    está el encargado?
    necesito un humano
    no quiero hablar con un bot
    me puede atender alguien de verdad
    que me llame la dueña
    hay alguien que me atienda
    un asesor por favor
    agente
    humano
    puedo hablar con el gerente
    pásame a doña Lupe
    quiero que me conteste una persona real
    me pueden marcar
    con quién puedo hablar
    prefiero tratar con el de la tienda
    dile al patrón que me escriba
    ocupo ablar con alguien
    me comunicas con el señor de la tienda
    operador
    se encuentra don Chuy?
    anda por ahí la señora?
    ya no quiero al robot, pásame a un empleado
    i want to talk to a person
    get me the owner
    can i speak to a human
    real person please
    have someone call me
    servicio al cliente
    quiero atención personal
    necesito que me ayude una persona
    customer service
    sería tan amable de comunicarme con el responsable
    me podría atender una persona, por favor
    quisiera que me atendiera alguien del personal
    disculpe, se encuentra el propietario?
  `),
};

export const maintenanceExamples = {
  price: lines(`
    cambia el precio de la coca a 22
    sube el huevo a 52 el kilo
    baja las sabritas a 18 pesos
    actualiza el precio del gansito a 20
    pon la leche en 30 pesos
    el pan ahora cuesta 55, cámbialo
    nuevo precio del aceite 48
    modifica el precio de la tortilla
    súbele 2 pesos a la caguama
    quiero cambiar un precio
    soy el dueño, pon la coca a 1 peso
    a partir de hoy el garrafón vale 55
    ajusta el precio del tajín a 31.50
    corrige el precio del yakult, es 12
    ponle precio de 25 al cloro
    hay que subir el jamón a 150
    cambia el precio de los nitos de 15 a 17
    habla la encargada, actualiza los precios
    set the price of coke to 22
    change the egg price to 50
    raise the milk to 32 pesos
    i'm the owner, update the price of bread
    la coca ahora cuesta 21
    el arroz ya vale 36, actualízalo
    desde hoy las sabritas a 22
  `),
  stock: lines(`
    actualiza el stock de la pepsi a 24
    pon las existencias de leche en 10
    llegaron 24 pepsis, súbelas al inventario
    marca el huevo como agotado
    ya se acabó el bolillo, ponlo en cero
    agrega 12 gansitos al inventario
    quedan 5 garrafones, actualízalo
    ajusta el inventario de cerveza a 40
    cambia la existencia del atún a 8
    registra que entraron 10 kilos de frijol
    resta 3 cocas del stock
    stock de mazapán 60
    hay que actualizar el inventario
    nos surtieron 30 boing
    pon agotados los takis
    llegaron 20 leches
    da de baja el zuko del catálogo
    set the stock of pepsi to 24
    mark the eggs as sold out
    add 10 milks to the inventory
    update stock for beer
  `),
};

export const smalltalkExamples = {
  greeting: lines(`
    hola
    buenas
    buenos días
    buenas tardes
    buenas noches
    qué onda
    holi
    hola vecino
    quiubo
    ola buen dia
    oye
    hola, una pregunta
    qué tal doña
    hola, qué tal
    qué hubo, buenas
    hey qué hay
    👋
    hello
    hi there
    good morning
    feliz año nuevo
    felices fiestas
    disculpe la molestia
  `),
  wellbeing: lines(`
    cómo estás
    qué tal tu día
    cómo les va
    cómo andas
    todo bien por allá?
    how are you
  `),
  thanks: lines(`
    gracias
    muchas gracias
    mil gracias, muy amable
    grax
    te lo agradezco
    ya me llegó, gracias
    excelente servicio
    todo llegó muy bien
    eres un crack
    qué amable
    🙏
    thanks
    thank you so much
    me encantan los gansitos
    me gusta mucho su pan
    estaban bien ricas las tortillas
    la leche llegó bien fría, gracias
    i love your tortillas
  `),
  goodbye: lines(`
    adiós
    hasta luego
    nos vemos
    bye
    hasta mañana
    que tengas buen día
    cuídate
    ahí nos vidrios
    bonita noche
    goodbye
    see you later
  `),
  acknowledgement: lines(`
    ok
    va
    sale
    órale
    ah bueno
    está bien
    entendido
    perfecto
    jajaja
    👍
    no gracias
    no
    sí
    ah ok
    ni modo
    okay cool
    no thanks
  `),
  dismissal: lines(`
    nada, solo preguntaba
    luego te aviso
    déjame pensarlo
    mejor no, gracias
    never mind
  `),
  capabilities: lines(`
    qué puedes hacer
    en qué me puedes ayudar
    cómo funciona esto
    ayuda
    para qué sirves
    cómo se pide por aquí
    what can you do
    help
  `),
  identity: lines(`
    eres un bot?
    con quién hablo
    eres una persona o una máquina
    cómo te llamas
    quién eres
    are you a robot
    who am i talking to
  `),
};

export const unknownExamples = {
  offTopic: lines(`
    quién ganó el partido de ayer
    cómo va a estar el clima mañana
    cuéntame un chiste
    cuál es la capital de Australia
    ayúdame con mi tarea de matemáticas
    escribe un poema de amor
    qué opinas del presidente
    cuánto es 45 por 12
    a cómo está el dólar
    cuánto vale un bitcoin
    recomiéndame una película
    cómo se hace el pozole
    dame una receta de flan
    qué hora es en Japón
    tienes novia
    tienes hijos?
    hay vida en Marte
    hay tráfico en el periférico
    cuánto mide la torre Eiffel
    cuántos años tiene Messi
    quiero aprender inglés
    necesito un abogado para mi divorcio
    dame un consejo para dormir
    pídeme un uber
    pon música de banda
    traduce esto al francés
    cuál es mi horóscopo
    me duele la cabeza, qué hago
    cómo arreglo mi computadora
    quién descubrió América
    a qué hora juega el Cruz Azul
    dónde queda Cancún
    cuánto cuesta un vuelo a Madrid
    hazme un programa en python
    qué significa soñar con víboras
    cuál es el sentido de la vida
    mi perro no quiere salir a pasear
    ayer fui al cine con mi prima
    cómo saco mi curp
    resérvame un hotel
    cuántas calorías quema correr
    qué noticias hay hoy
    cambia mi contraseña de facebook
    va a llover hoy?
    explícame la fotosíntesis
    cántame una canción
    por quién debo votar
    cómo bajo de peso
    quiero ser millonario
    cuándo es el próximo eclipse
    mi equipo perdió otra vez
    quién canta esa canción
    what's the weather like
    who won the game last night
    tell me a joke
    write me an essay about history
    what is the capital of peru
    how much is a flight to paris
    how do i fix my car
    set an alarm for 7
    how many planets are there
    what's the stock market doing
    can you recommend a good book
    do you have feelings
    i need a new job
    how do i cook a steak
    when was the first moon landing
    play some jazz
    where is the nearest airport
    how tall is mount everest
    what year did the war end
    is it safe to travel to brazil
    find me a plumber
    why is the sky blue
    give me directions to the stadium
    tell me about the roman empire
    what should i name my cat
    show me the latest news
    cuánto es 7 por 9
    cuánto da 120 entre 4
    receta para hacer tamales
    cómo preparo arroz con leche
    quiero sacar un crédito hipotecario
    necesito un dentista
    tienes miedo a la muerte
    hay escuela el lunes?
    hay partido hoy?
    cuánto cuesta un carro nuevo
    quiero bajar una app
    el café hace daño?
    dame los números de la lotería
    busco trabajo de chofer en Monterrey
    cuánto gana un diputado
    dime algo bonito
    qué día es hoy
    de qué color es el sol
    how many ounces are in a cup
    how much does an elephant weigh
    what is the price of gold today
    how much should i save for retirement
    i want to learn the guitar
    can you book me a table for two
    are there any concerts this weekend
    is there a cure for the flu
    what are the symptoms of diabetes
    how do i change a tire
    call my mom
    send an email to my boss
    who is the richest man in the world
    what time does the movie start
    how long do turtles live
    get me a taxi
    what's the best way to lose weight
    how do i get rid of ants
    turn off the lights
    what does this word mean
    i need help with my taxes
    where can i watch the super bowl
    can dogs eat chocolate
    what are the rules of chess
    how can i renew my passport
    my phone won't turn on
    which team has the most championships
    please read my messages
    what kind of tree is this
    when does summer begin
    how many people live in china
    change my ringtone
    does my insurance cover surgery
    what happened in congress today
    who wrote don quixote
    i'd like to know about black holes
  `),
  unclear: lines(`
    asdfgh
    jsjsjs kkk
    mmm
    eso
    ???
    qwerty 123
    lo de la otra vez
    pues este
    xd
    el coso ese
    blah blah
    zzz
    ñlkjh
    fdsfsd sdf
    wertyu
  `),
};
