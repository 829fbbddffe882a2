import { lines } from "porch";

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
