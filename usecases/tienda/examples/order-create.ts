import { lines } from "porch";

export const orderCreateExamples = {
  list: lines(`
    quiero dos cocas
    dame un kilo de huevo
    me mandas una leche y un pan
    mándame 3 caguamas
    dos cocas, un kilo de tortilla y unas papas
    me das medio kilo de jamón
    te encargo un garrafón
    ocupo 2 litros de leche
    necesito un aceite y un arroz
    quisiera pedir unas galletas
    apártame 4 bolillos
    me traes una bolsa de hielo
    un six de cerveza porfa
    20 pesos de tortilla
    un cuarto de queso y un cuarto de jamón
    kilo y medio de frijol
    250 g de chorizo
    una docena de huevos
    2 yakult
    3 nitos y 2 boing
    1 coca 600 2 sabritas 1 gansito
    me llevo dos
    véndeme un tajín
    ponme 5 mazapanes
    kiero 2 chelas
    me regalas un jabón y un cloro
    me puedes mandar unos chetos
    voy a querer tres aguas
    échame dos bubulubus
    ráfate con unas chelas
    me anotas un suavitel
    quiero comprar azúcar
    dame 2 de esas
    va, mándamela
    sí dame una
    me lo llevo
    quiero hacer un pedido
    te puedo hacer un pedido?
    voy a pedir unas cosas
    te paso mi lista
    quiero ordenar
    me puedes tomar un pedido
    quiero encargar algo
    pedido a domicilio por favor
    4 totis
    un knorr y dos zuko
    una coca de 2 litros
    medio de huevo
    quiero una maizena
    dame unos rancheritos
    mándame frutilupis
    necesito pañales
    quiero 2 leches a la calle Morelos 15
    mándame un garrafón a Hidalgo 230 colonia Centro
    dame 3 cocas, paso por ellas
    un kilo de huevo para recoger
    me llevas dos caguamas a mi casa
    2 panes y una crema a domicilio
    guárdame un café y al rato paso
    para mí serían dos atunes y una mayonesa
    me urge un papel de baño, mándalo
    i want two cokes
    send me a kilo of eggs and a loaf of bread
    can i get 3 beers
    i'd like to order some chips
    2 waters and a bag of ice please
    i'll take one
    i want to place an order
    give me half a kilo of ham, i'll pick it up
    bring 4 snapples to 12 Oak Street
    one milk
    me puede mandar 6 teleras
    anótame esto: leche, pan, jamón
    te encargo arroz, azúcar y café
    mándame jabón, cloro y servilletas
    quiero leche
    dame tortillas
    me podrías traer dos aguas?
    me puedes apartar una caguama?
  `),
  edit: lines(`
    mejor tres
    que sean dos
    quita el huevo
    agrega un pan
    cambia la coca por pepsi
    otra
    ponle otra coca
    también unas sabritas
    ya no quiero la leche
    sin el jamón
    mejor que sea medio kilo
    súmale dos gansitos
    se me olvidó el aceite, agrégalo
    una más
    en vez de sprite mándame fanta
    bórrame las chelas
    mejor la de 600
    y un tang
    agrégame 2 pelones
    borra todo
    quítale un bolillo
    make it three
    remove the eggs
    add a bread
    swap the coke for a sprite
    one more
  `),
  closing: lines(`
    es todo
    sería todo
    nada más eso
    cuánto es en total
    qué llevo en mi pedido
    cuánto te debo
    paso por él
    yo lo recojo
    a domicilio
    mándalo a mi casa
    calle Juárez 45 colonia Centro
    mi dirección es avenida Reforma 1200 interior 3
    vivo en privada Olmos 8
    lo paso a recoger a la tienda
    that's all
    i'll pick it up
    deliver it to 45 Main Street
    what's my total
  `),
};
