import { KINDS, OTHER_GOODS, SAME } from "../language/goods.ts";
import { list } from "../language/words.ts";

/** Words of `SAME` that describe goods, or that everyday talk uses for something else. */
const NOT_GOODS = new Set(
  list(`
    te, original, grande, chica, mediana, barato, caro, blanco, negro, rojo, verde, entera, light, zero, caja, paquete, pop,
    fresco, tomar, beber, picar, limpiar, legal, modelo, victoria, principe, roma, pacifico, turkey, matches, can, indio`),
);

const goods = [
  ...SAME.filter(([first = ""]) => !NOT_GOODS.has(first)).flat(),
  ...KINDS.flatMap(({ kind, members }) => [kind, ...members]),
  ...OTHER_GOODS,
].filter((name) => !NOT_GOODS.has(name));

const forms = (name: string) => {
  const small = name.replace(/c([oa])$/, "qu$1").replace(/([oa])$/, "it$1");
  return [name, `${name}${/[aeiou]$/.test(name) ? "" : "e"}s`, `${name}s`, small, `${small}s`];
};

/**
 * Groups of words and phrases that mean the same to the router, with a blank line between groups. All goods are one
 * group, so what the examples teach about milk holds for soap.
 */
export const synonyms: string[][] = [
  [...new Set(goods.flatMap(forms))],
  ...`
  tienen, tienes, tiene, tendras, tendra, tendran, tnes, tiens, hay, ai, habra, venden, vendes, vende, manejan, manejas,
  maneja, cuentan con, te queda, te quedan, les queda, les quedan, le quedan, disponible*, busco, buscando, do you have, do u have, u got, you have,
  have you got, got any, is there, are there, do you sell, do you carry, in stock, looking for

  cuanto, que tan caro, que tan cara, cuanto cuesta, cuanto cuestan, cuanto vale, cuanto valen, cuanto sale, cuanto salen, cuesta, cuestan, a como, acomo,
  a cuanto, en cuanto, que precio, cotiz*, cnto, qnto, how much, cost, costs

  precio, precios, costo, price, prices

  quiero, kiero, qiero, kero, quisiera, queria, ocupo, necesito, voy a querer, me gustaria, i want, i need, id like, i would like

  dame, deme, me das, me da, mandame, mandeme, me mandas, me manda, mandas, mandar, manda, enviame, me envias, traeme, me traes,
  traigame, me llevas, llevame, te encargo, le encargo, encargo, apartame, me apartas, guardame, separame, vendeme, me vendes, me vende,
  me regalas, regalame, ponme, me pones, echame, rolame, lanzame, surteme, me surtes, apartar, traer, enviar, me puede mandar, me puedes mandar, anotame, me anotas, me llevo, pedir, ordenar, comprar,
  encargar, send me, give me, bring, can i get, can i have, ill take, ill have, get me

  un, una, uno, unos, unas, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, doce, quince, veinte, medio, media, cuarto,
  par, docena, six, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, one, two, three, four, five, half, dozen, couple, some

  kilo, kilos, kilito, kg, gramos, gr, g, litro, litros, lt, l, ml, piezas, pound, liter, liters, grams

  pesos, peso, varos, baros, pesitos

  agrega*, anade*, suma*, tambien, ademas, otra, otro, add, another

  quita*, borra*, elimina*, saca, sacale, ya no quiero, remove

  mejor, que sean, que sea, en vez de, en lugar de, make it, instead

  cambia*, actualiz*, modific*, ajust*, corrig*, correg*, registra*, edita*, change, update, set

  sube*, subir*, baja, bajale, bajar*, aument*, increment*, raise, lower, increase

  stock, inventario, existencia, existencias, sistema, inventory

  agotad*, acabo, acabaron, termino, terminaron, sold out, out of stock

  pedido, pedidos, orden, encargo, mandado, folio, order, orders

  mi pedido, mi orden, mi encargo, mi mandado, mis cosas, mi compra, mi entrega, mi envio, lo que pedi, lo que encargue, lo mio,
  que pedi, que encargue, te pedi, le pedi, les pedi, te encargue, my order, my delivery, my stuff

  ya viene, ya vienen, ya salio, ya sale, ya mero, ya casi, como va, en que va, en camino, estatus, status, estado, rastre*,
  que paso con, que onda con, ya esta listo, ya esta, le falta, falta mucho, no ha llegado, no llega, no me ha llegado, esperando,
  on the way, on its way, where is, wheres, track*

  repartidor*, chavo, muchacho, mensajero, moto, driver, courier

  abren, abre, abres, abierto*, abierta, abrir*, cierran, cierra, cierras, cerrado*, cerrar*, horario*, atienden, trabajan, open,
  close, closed, opening, hours

  lunes, martes, miercoles, jueves, viernes, sabado*, domingo*, festivo*, navidad, ano nuevo, fin de semana, sunday*, saturday*,
  weekend*, holiday*

  ubica*, donde estan, donde se encuentran, sucursal, local, located, location

  domicilio, envio, envios, entrega, entregas, entregan, entregar, repart*, llevarlo, traerlo, mandarlo, lo traigan, lo lleven, envian, flete, deliver, delivery

  tarjeta*, efectivo, transferencia*, terminal, vales, debito, spei, codi, deposito, paypal, mercado pago, clip, cheque*, card,
  cards, cash, transfer

  aceptan, aceptas, acepta, reciben, recibes, agarran, se puede, puedo, do you take, do you accept, can i

  pagar, pago, pagos, pagarte, pagarle, pay, payment

  fiad*, fiar*, fias, fia, fian, fiame, credito, quincena, libreta, a cuenta, credit

  factur*, rfc, invoice

  devolucion*, devolver, regresar, cambios, garantia, reembolso*, return, returns, refund*

  envase*, casco*, importe, retornable*, vacio, deposit

  promo*, oferta*, descuentos, cupon*, mayoreo, 2x1, deals

  caro, cara, caros, caras, carisim*, descuento, rebaj*, lo menos, expensive, pricey, discount

  barato, barata, baratos, baratas, economic*, cheap*

  menores, menor de edad, ine, identificacion, credencial, ley seca, alcohol

  recarga*, tiempo aire, saldo, telcel, recibo de luz, servicios

  caduc*, vencid*, podrid*, echado a perder, echada a perder, echo a perder, agri*, acedo, aceda, ranci*, hongo*, moho*, roto, rota,
  rotos, rotas, quebrad*, estrellad*, aplastad*, derretid*, apest*, huele, mal estado, gusano*, cucaracha*, sucio, sucia, incomplet*,
  equivoc*, faltaron, falto, no venia, no venian, no llegaron, cortada, duro, duras, spoiled, expired, rotten, broken, moldy, stale, missing, wrong

  queja*, reclam*, pesim*, molesto, molesta, molestos, enojad*, harto, harta, groser*, rater*, robo, estafa*, fraude, profeco, demand*, colmo, porqueria,
  asco, horrible, mal servicio, todo mal, inconforme, no estoy conforme, trato mal, trataron mal, maltrat*, tardaron, inaceptable, decepcion*, falta de respeto, complain*, terrible, awful, rude, angry, unacceptable

  me cobraron, cobraron, cobraste, cobro de mas, me cobro, de mas, doble, overcharged, charged

  me llego, me llegaron, venia, venian, vino, vinieron, me dieron, me mandaron, me trajeron, me vendieron, me salio, me falto,
  me faltaron, estaba, estaban, arrived, came

  persona, humano, humana, alguien, dueno, duena, encargado, encargada, gerente, asesor*, agente, operador*, empleado, empleada, patron,
  supervisor, propietari*, personal, atencion a clientes, atencion al cliente, responsable, tendero, person, human, someone, somebody, owner, manager, agent

  hablar, ablar, platicar, comunic*, comuniqu*, pasame con, paseme con, pasame a, me pasas con, me pasas a, atienda, atender*, atendiera, llame, llamar, marque, marcar,
  marquen, conteste, contactar*, talk, speak, call

  bot, robot, maquina, chatbot, inteligencia artificial

  hola, ola, holi, buenas, buenos dias, buenas tardes, buenas noches, buen dia, quiubo, saludos, hello, hi, hey

  gracias, grax, agradezco, agradecid*, amable, thanks, thank you

  adios, bye, hasta luego, hasta pronto, nos vemos, chao, goodbye

  de, d

  por, x

  que, q, ke, k

  donde, dnd

  como, kmo, cmo

  me gusta, me gustan, me encanta, me encantan, rico, rica, ricos, ricas, delicios*, love

  disculp*, perdon*, molestia*, molestar*, sorry, excuse me, bother

  por favor, porfa, porfavor, xfa, porfis, plis, please`
    .split(/\n\s*\n/)
    .map(list),
];
