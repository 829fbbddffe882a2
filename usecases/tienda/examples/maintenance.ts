import { lines } from "porch";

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
