import type { LanguageSigns } from "../locale.ts";

const set = (text: string) => new Set(text.trim().split(/\s+/));

export const signs: LanguageSigns = {
  words: set(`
    que cual cuales quien quienes donde cuando cuanto cuanta cuantos cuantas como porque xq
    hola ola buenas buenos buen gracias grax porfa porfavor porfis xfa disculpa disculpe oye oiga espanol
    quiero kiero quisiera queria quieres necesito necesita ocupo tienen tienes tiene tengo tendras tendran venden vendes
    puedo puede puedes pueden podria podrias dame deme dime digame mandame manda mandan mandas traeme ponme agrega agregame
    quita quitale busca buscame calcula ayuda ayudame ayudar hablar hacer hacen haces saber comprar compre pagar pague
    pedir pedi cancelar cancela cambiar cambia devolver cobraron cobran aceptan abren cierran llega llego llegado llegar
    entregan cuesta cuestan tarda sirve funciona gustaria recibi recoger
    esta estan estas estoy este esto estos eso esa ese eres fue fueron sido seria estaba hubo habia
    pedido pedidos precio precios envio envios entrega reembolso devolucion devoluciones garantia horario horarios factura
    tarjeta efectivo dinero cuenta direccion domicilio queja alguien asesor humano producto productos paquete reunion
    hoy manana ayer ahora ahorita luego despues antes todavia siempre nunca tambien tampoco entonces aqui
    pero para por una unas unos sus nos usted ustedes nuestro muy mucho mucha algo nada todo todos otra otro mejor
    desde hasta sobre entre menos tres cuatro cinco seis siete ocho nueve diez doce veinte medio docena litro litros
    dias noches tardes hora horas ultimo ultima primero primera semana veces vez bien`),
  hints: set(`
    el la los las lo le les un de del al en es se su tu mi mis te ti yo y o u con sin si ya mas hay son soy era va voy
    uno dos q k d x pa favor dia mal vale sale dale adios persona tienda cambio pago orden leche huevo huevos agua`),
  spelling: /[áéíóúñ]|..(?:cion|ciones|mente|[ae]ndo|dad|ad[oa]s?|idos?|amos|emos|aron|ieron|arme|arlo)$/,
  marks: /[¿¡]\p{L}/u,
};
