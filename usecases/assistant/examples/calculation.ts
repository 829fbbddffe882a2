import { lines } from "porch";

export const calculationExamples = {
  sum: lines(`
    what's 19*4 | what is 250 + 75 | 81 - 6 | cuánto es 48/6 | how much is 7 x 13
    what is 37 times 14 | 912 / 8 | calculate 45 plus 78 minus 9 | how much is six hundred divided by twelve
    work out the square root of 529 | what's 18 percent of 340 | multiply 71 by 6 and then add 13
    take 35 away from 410 | what do I get if I add 64 and 29 | find the average of 11, 17 and 26
    split a 96 dollar bill between 3 people | how much should I tip on 58 dollars | nine cubed
    a jacket costs 140 and is 30% off, what do I pay | what percentage of 250 is 40 | evaluate (6 + 2) * 7
    now halve that | can you do some maths for me | solve 3x + 4 = 19 | what's the remainder when 94 is divided by 7
    I have 14 boxes with 36 pens in each, how many pens is that | increase 620 by 8 percent
    if I earn 22 an hour for 38 hours how much do I make | two to the power of sixteen | help me with a sum
    cuánto es 37 por 14 | calcula 45 más 78 menos 9 | seiscientos entre doce | saca la raíz cuadrada de 529
    cuál es el 18 por ciento de 340 | multiplica 71 por 6 y luego súmale 13 | réstale 35 a 410
    el promedio de 11, 17 y 26 | divide una cuenta de 960 pesos entre 3 personas | cuánto dejo de propina por 580
    cuesta 140 y tiene 30% de descuento, cuánto pago | qué porcentaje de 250 es 40 | ahora sácale la mitad
    ayúdame con una operación | tengo 14 cajas de 36 plumas, cuántas son en total | nueve al cubo`),
};
