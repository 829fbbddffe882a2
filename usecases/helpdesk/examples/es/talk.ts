import { lines } from "porch";

export const humanRequest = {
  person: lines(`
    quiero hablar con una persona
    pásame con un asesor
    comunícame con un agente
    necesito un humano
    asesor
    quiero que me atienda alguien de verdad
    no quiero hablar con un bot
    puedo hablar con el gerente
    hay alguna persona con la que pueda hablar
    que alguien me llame
    atención a clientes por favor
    transfiéreme con un ejecutivo
    no me estás ayudando, dame un operador
    cómo contacto a alguien de soporte
    necesito hablar con ustedes por teléfono
    me puede atender un humano?
    que me contacte el responsable
    no, quiero una persona
    que lo revise un humano
    olvídalo, pásame a un asesor
    háblale a tu gerente
  `),
};

export const complaint = {
  complaint: lines(`
    quiero poner una queja
    pésimo servicio
    esto es inaceptable
    estoy muy molesto con ustedes
    son unos rateros
    es la peor tienda
    no les vuelvo a comprar
    el repartidor fue muy grosero
    nadie me resuelve nada, ya estoy harta
    los voy a denunciar en profeco
    voy a hablar con mi abogado
    dónde levanto una reclamación
    qué porquería de atención
    el cargador echó humo y me quemé
    mi hijo se lastimó con su producto
    voy a pedir un contracargo con mi banco
    qué horror de tienda
    son unos irresponsables
    me tienen harto
    nunca me habían tratado tan mal
    me siento engañada
    no me gustó cómo me atendieron
  `),
};

export const smalltalk = {
  greeting: lines(`
    buenos días
    buenas tardes
    buenas
    hola, hay alguien?
    qué onda
    hola buenas noches
    qué hubo
    hola
  `),
  wellbeing: lines(`
    cómo estás
    qué tal tu día
    cómo te va
  `),
  thanks: lines(`
    gracias
    muchas gracias por tu ayuda
    muy amable
    perfecto, mil gracias
    te lo agradezco
    ya me llegó, todo bien
    me encantó la lámpara
    funciona de maravilla
    excelente servicio
    ya recibí mi pedido
    me ayudaste muchísimo
    estoy muy contento con mi compra
  `),
  goodbye: lines(`
    adiós
    hasta luego
    eso es todo
    sería todo, gracias
    nos vemos
    que tengas bonito día
    me tengo que ir
  `),
  acknowledgement: lines(`
    sí
    está bien
    de acuerdo
    va
    sale
    ah ya veo
    entendido
    un momento
    no gracias
    jaja
    ya entendí
    espérame
    me parece bien
  `),
  dismissal: lines(`
    olvídalo
    así déjalo
    no canceles nada
    no quiero cancelar el 1234
    no quiero reembolso
    no hace falta un ticket
    mejor me lo quedo
    ya apareció el paquete
    no necesito hablar con nadie
    me equivoqué, no me cobraron doble
    ya funciona, no te preocupes
    lo voy a pensar
    no importa
    ya quedó resuelto, gracias
    mejor no hagas nada
  `),
  needs_help: lines(`
    ayuda
    necesito ayuda
    me puedes ayudar
    tengo una duda
    tengo un problema con mi pedido
    es sobre una compra que hice
    problema con el 1234
    compré una lámpara la semana pasada
    es urgente
    era un regalo para mi mamá
    ayer hablé con un asesor
    me llamo Ana
    necesito ayuda con el pedido 1234
    algo anda mal con mi compra
    quiero hacer una consulta
  `),
  capabilities: lines(`
    qué puedes hacer
    en qué me puedes ayudar
    para qué sirves
    qué te puedo preguntar
    cómo funciona este chat
  `),
  identity: lines(`
    eres un robot
    eres una persona real?
    estoy hablando con un humano o con una máquina
    quién eres
    cómo te llamas
    esto es una ia?
    con quién hablo
  `),
};
