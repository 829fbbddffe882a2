import type { LanguageSigns } from "../locale.ts";

const set = (text: string) => new Set(text.trim().split(/\s+/));

const PRONOUN = "(?:me|te|le|les|lo|la|los|las|se)";

/** `<` and `>` stand for the ends of a word. */
const TURNS = [
  "[¿¡]\\p{L}",
  // "Soy enfermera", as against "soy milk".
  "^soy (?!soda)\\p{L}{2,}(?:[oa]|or|nte)>",
  // "El 1042", once its number is set aside.
  "^(?:es |y )?el [\\s?.!]*$",
  // Accents that no borrowed word or name has: "sí", "llegó", "escríbeme".
  "<(?:sí|más|\\p{L}{3,}ó|\\p{L}{0,12}[áéíóú]\\p{L}{1,12}[aen](?:me|te|nos|l[oa]s?))>",
  "<(?!macaron)\\p{L}{3,}(?:aron|ieron)>",
  "<(?:el|la|los|las|mi|mis|tu|su) (?:\\p{L}+ ){1,2}(?:es|ya|se|no (?:\\p{L}+[ae]n?|se|me))>",
  `<(?:ya no|ya ${PRONOUN}|no (?:te|le|lo|la|se)|me (?:lo|la|los|las)|te (?:lo|la)|se (?:me|le)|voy a|y (?:el|la|los|las|mi)|(?:con|sin|en) (?:el|un)|son una?)>`,
];

export const signs: LanguageSigns = {
  words: set(`
    que cual cuales quien quienes donde cuando cuanto cuanta cuantos cuantas como porque xq
    hola ola buenas buenos buen gracias grax porfa porfavor porfis xfa disculpa disculpe oye oiga espanol
    quiero kiero quisiera queria quieres necesito necesita ocupo tienen tienes tiene tengo tendras tendran venden vendes
    puedo puede puedes pueden podria podrias dame deme dime digame mandame manda mandan mandas traeme ponme agrega agregame
    quita quitale busca buscame calcula ayuda ayudame ayudar hablar hacer hacen haces saber comprar compre pagar pague
    pedir pedi cancelar cancela cambiar cambia devolver cobraron cobran aceptan abren cierran llega llego llegado llegar
    entregan cuesta cuestan tarda sirve funciona gustaria recibi recoger
    ejecuta ejecutar herramienta herramientas
    trabajo noche vivimos somos tenemos prefiero recuerda
    esta estan estas estoy este esto estos eso esa eres fue fueron sido seria estaba hubo habia
    pedido pedidos precio precios envio envios entrega reembolso devolucion devoluciones garantia horario horarios factura
    tarjeta efectivo dinero cuenta direccion domicilio queja alguien asesor humano producto productos paquete reunion
    hoy manana ayer ahora ahorita luego despues antes todavia siempre nunca tambien tampoco entonces aqui
    pero para por una unas unos sus nos usted ustedes nuestro muy mucho mucha algo nada todo todos otra otro mejor
    desde hasta sobre entre menos tres cuatro cinco seis siete ocho nueve diez doce veinte medio docena litro litros
    dias noches tardes hora horas ultimo ultima primero primera semana veces vez bien
    estatus compra compras cobro cobros cargos recibo correo correos datos privacidad problema servicio urgente pregunta
    cancelen canceles falta faltan falto sirven viene vienen salio prende envian reciben manejan llevan traen
    ayudas entiendo entendido acuerdo agradezco importa gusta gustan llamo hace hizo hicieron dijo dice creo veo
    pon paseme pasame dejalo olvidalo cuentame avisame mandalo orale andale jaja jajaja adios momento excelente pesimo
    algun alguna algunos algunas ninguno ninguna nadie cada mismo misma asi alla aca cuales nomas pues
    cancelalo cancelala roto rota danado defectuoso equivocado incorrecto incorrecta piezas pantalla pagina abierto cerrado
    lunes martes miercoles jueves viernes sabado domingo`),
  hints: set(`
    el la los las lo le les un de del al en es se su tu mi mis te ti yo y o u con sin si ya mas hay son soy era va voy
    uno dos ese cancelo q k d x pa favor dia mal vale sale dale persona tienda cambio pago orden`),
  spelling: /[áéíóúñ]|..(?:cion|ciones|mente|[ae]ndo|dad|ad[oa]s?|idos?|amos|emos|aron|ieron|arme|arlo)$/,
  turns: new RegExp(TURNS.join("|").replaceAll("<", "(?<!\\p{L})").replaceAll(">", "(?!\\p{L})"), "u"),
};
