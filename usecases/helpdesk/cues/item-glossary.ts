/** Spanish words for goods, without accents, and the English words that a shop may have named them with. */
const ENTRIES = `
  teclado keyboard, raton mouse, maus mouse, bocina speaker, altavoz speaker, parlante speaker, silla chair,
  sillon armchair chair, escritorio desk, mesa table, lampara lamp, foco bulb, pantalla monitor screen display,
  audifono headphone earbud earphone headset, auricular headphone earbud earphone headset, diadema headset,
  cargador charger, adaptador adapter, pila battery batteries, bateria battery batteries, impresora printer, tinta ink,
  camara camera webcam, microfono microphone mic, computadora computer laptop, compu computer laptop, portatil laptop,
  tableta tablet, celular phone smartphone, telefono phone smartphone, funda case cover sleeve, reloj watch clock,
  tele television, consola console, control controller remote, disco drive disk, soporte stand mount,
  proyector projector, mochila backpack, bolsa bag, bolso bag purse, maleta suitcase, cartera wallet, zapato shoe,
  tenis sneaker trainer shoe, bota boot, calcetin sock, calceta sock, camisa shirt, playera shirt tee, camiseta shirt tee,
  chamarra jacket, chaqueta jacket, abrigo coat, sudadera hoodie sweatshirt, sueter sweater, vestido dress, falda skirt,
  pantalon pants trousers jeans, gorra cap hat, sombrero hat, bufanda scarf, guante glove, cinturon belt,
  lente glasses sunglasses lens, collar necklace, anillo ring, arete earring, pulsera bracelet, paraguas umbrella,
  taza mug cup, vaso glass tumbler, botella bottle, termo flask thermos, plato plate, sarten pan skillet, olla pot,
  cuchillo knife knives, tetera kettle teapot, cafetera coffee, cafe coffee, licuadora blender, batidora mixer,
  tostador toaster, horno oven, microondas microwave, refrigerador fridge, refri fridge, aspiradora vacuum,
  plancha iron, secadora dryer, ventilador fan, calentador heater, colchon mattress, cama bed, almohada pillow,
  cojin cushion, cobija blanket, sabana sheet, toalla towel, cortina curtain, tapete rug mat, alfombra rug carpet,
  espejo mirror, florero vase, vela candle, repisa shelf, estante shelf, librero bookcase bookshelf, planta plant,
  libro book, cuaderno notebook, libreta notebook, pluma pen, juguete toy, muneca doll, rompecabezas puzzle,
  pelota ball, balon ball, bicicleta bike bicycle, bici bike bicycle, casco helmet, taladro drill, jabon soap,
  inalambrico wireless, inalambrica wireless, mecanico mechanical, negro black, negra black, blanco white,
  blanca white, rojo red, roja red, azul blue, verde green
`;

export const itemGlossary = ENTRIES.trim()
  .split(/,\s*/)
  .map((entry) => {
    const [spanish = "", ...english] = entry.split(" ");
    return { spanish, english };
  });
