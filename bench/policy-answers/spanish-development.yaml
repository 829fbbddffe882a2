# Model-labelled. The Spanish word lists and the glossary were tuned on these.
- documents: [usecases/tienda/demo/knowledge]
  language: es
  covered:
    ¿A qué hora abren?: "7:00"
    a q hora cierran: "22:00"
    abren los domingos?: "8:00 a 15:00"
    estan abiertos hoy?: "7:00"
    cual es su horario: "7:00"
    asta ke ora sierran: "22:00"
    abren en navidad: festivos
    trabajan el sabado?: lunes a sábado
    donde estan ubicados: Fresno
    me pasas la direccion de la tienda: Fresno
    ¿Dónde queda la tienda?: Fresno
    hacen entregas a domicilio?: Sí hacemos entregas
    tienen servicio a domicilio: Sí hacemos entregas
    me lo pueden llevar a mi casa?: Sí hacemos entregas
    hasta donde entregan: 2 km
    entregan en la colonia Roma?: 2 km
    cuanto cuesta el envio: gratis
    cobran el envío?: gratis
    el envio tiene costo?: gratis
    hay pedido minimo?: compra mínima
    cuanto tardan en traerlo: 20 a 40
    en cuanto tiempo llega mi pedido?: 20 a 40
    cuanto tarda la entrega: 20 a 40
    hasta que hora hacen entregas: "21:00"
    puedo pasar a recoger?: pasar a recoger
    puedo pedir y pasar por el?: pasar a recoger
    aceptan tarjeta: con tarjeta de débito
    se puede pagar con transferencia?: transferencia
    como puedo pagar: efectivo
    que formas de pago tienen: efectivo
    aceptan vales de despensa?: vales
    reciben dolares: dólares
    cobran comision con tarjeta?: No cobramos comisión
    el repartidor trae terminal?: lleva terminal
    traen cambio de 500?: billetes
    puedo pagar al recibir?: al recibirlo
    dan factura?: damos factura
    necesito facturar mi compra: facturar
    me fias?: No damos fiado
    dan fiado: No damos fiado
    te puedo pagar mañana?: No damos fiado
    tienen promociones?: no manejamos
    hacen descuento por mayoreo: no manejamos
    puedo devolver un producto?: Puedes devolver
    cual es su politica de devoluciones: Puedes devolver
    que pasa si la leche sale echada a perder: caducado
    me salio caducado el yogur, me lo cambian?: caducado
    cuantos dias tengo para devolver algo: 2 días
    puedo regresar algo que ya abri?: abiertos
    puedo cancelar mi pedido?: Puedes cancelar
    hasta que hora venden cerveza: "9:00 a 21:00"
    piden ine para la cerveza?: identificación
    le venden alcohol a menores?: menores|mayores
    venden cigarros?: No vendemos cigarros
    tengo que llevar envase para la caguama?: envase vacío
    cuanto es el importe del garrafon: \$60
    hacen recargas: recargas
    puedo pagar la luz ahi?: recibos de luz
    los refrescos estan frios?: fríos
    buenas, todavia estan abiertos?: 22:00
    a que horas abren mañana: 7:00
    el domingo a que hora cierran: 15:00
    van a abrir el primero de enero?: 1 de enero
    en que calle estan: Fresno
    como llego a la tiendita: Fresno
    reparten a domicilio?: Sí hacemos entregas
    cuanto me cobran por traermelo: gratis
    como cuanto se tarda el repartidor: 20 a 40
    vivo a 5 km, si me lo mandan?: 2 km
    hay que comprar un minimo para que lo traigan?: compra mínima
    hasta cuando me guardan el pedido: hora de cierre
    les puedo hacer una transferencia: transferencia
    solo efectivo?: efectivo
    ¿Puedo pagar con cheque?: cheques
    se paga antes o cuando llega?: al recibirlo
    ¿Qué necesito para que me facturen?: RFC
    ¿me puede fiar hasta el viernes?: No damos fiado
    no tendran algun cupon: cupones
    si compro mucho me sale mas barato?: mayoreo
    el pan venia con hongos, hacen cambios?: mal estado
    necesito el ticket para un cambio?: ticket
    ya no quiero el pedido, se puede cancelar: Puedes cancelar
    tengo 17 me venden chelas?: 18 años|menores
    hay ley seca hoy?: ley seca
    que pasa si no tengo casco: importe
    me ponen saldo telcel?: recargas
    se puede pagar el recibo del agua: recibos
  uncovered:
    - tienen estacionamiento?
    - puedo entrar con mi perro
    - estan contratando?
    - aceptan bitcoin?
    - tienen wifi
    - sacan copias?
    - tienen cajero automatico?
    - quien gano el partido de ayer
    - cual es la capital de francia
    - como hago un pastel de chocolate
    - que hora es en japon
    - cuanto cuesta un boleto de avion
    - tienen programa de lealtad?
    - me cuentas un chiste
    - como esta el clima hoy
    - venden boletos de loteria?
    - tienen baño?
    - que garantia tienen las pilas
    - rentan mesas y sillas?
    - hola buenas tardes
    - quiero dos cocas
    - como borro mis datos personales
    - tienen sucursal en monterrey?
    - puedo dejar un paquete de amazon con ustedes
    - hacen tortas?
    - aceptan mercado pago?
    - compran carton?
    - quien es el dueño
    - como se llama el presidente
    - tienen pagina de facebook
    - ¿cuánto tarda el camión al centro?
    - a que hora juega el america
    - tienen rampa para silla de ruedas
    - cuanto pagan de sueldo
- documents: [usecases/helpdesk/demo/knowledge]
  language: es
  covered:
    ¿cuánto tarda un reembolso?: 5 to 10 business
    cuando me devuelven mi dinero: 5 to 10 business
    ¿Cuál es su política de reembolsos?: can get a refund|within 30 days
    como pido un reembolso: To request a refund
    ¿me pueden reembolsar a otra tarjeta?: different card
    ¿Cuál es la política de devoluciones?: within 30 days
    cuantos dias tengo para devolver algo: 30 days
    ¿puedo devolver un teclado si ya lo abrí?: opened or tried
    ¿necesito la caja original para devolverlo?: original box
    cuanto cuesta devolver un producto: 5\.99|Return shipping is free
    ¿puedo cambiarlo por otra talla?: direct exchanges
    hacen envíos a Canadá?: internationally
    ¿hacen envíos internacionales?: internationally
    envian a mexico?: internationally
    cuanto cuesta el envio express: 14\.99
    cuanto cuesta el envío: 4\.99
    ¿el envío es gratis?: free on orders
    ¿cuánto tarda el envío?: 3 to 5
    en cuantos dias llega un pedido: 3 to 5
    ¿qué paquetería usan?: UPS
    ¿entregan los fines de semana?: weekends
    ¿puedo recoger mi pedido en tienda?: picked up
    ¿qué opciones de envío tienen?: Standard shipping
    aceptan paypal: PayPal
    ¿qué métodos de pago aceptan?: Visa
    puedo pagar en efectivo?: cash
    ¿tienen meses sin intereses?: installment
    ¿los precios incluyen impuestos?: sales tax
    ¿qué hago si rechazan mi tarjeta?: declined
    que pasa si me cobran doble: charged twice
    ¿cuánto dura la garantía?: 12-month
    la garantía cubre daño por agua?: Water damage
    se me cayó la bocina a la alberca, ¿lo cubre la garantía?: Water damage|accidental
    ¿qué cubre la garantía?: covers products
    ¿cómo hago válida la garantía?: warranty claim
    ¿puedo cancelar un pedido?: before it ships
    ¿cobran por cancelar?: no fee
    ¿puedo cambiar la dirección de entrega?: delivery address
    ¿cuál es su horario de atención?: Monday to Friday
    ¿tienen teléfono?: phone
    ¿cómo los contacto?: support@example
    ¿venden mis datos?: never sell
    como borro mi cuenta: privacy@example
    ya no quiero recibir correos: unsubscribe
    ¿qué pasa si mi paquete llega dañado?: arrives damaged
    ¿qué hago si se pierde mi paquete?: lost in transit
    ¿En cuántos días veré el reembolso en mi tarjeta?: 5 to 10 business
    ¿Me regresan también lo del envío?: original shipping cost
    ya pasaron 45 días, ¿todavía lo puedo devolver?: 30 days
    ¿Quién paga el envío de la devolución?: Return shipping is free|5\.99
    ¿Se pueden devolver las licencias de software?: Software licenses
    ¿Qué tengo que hacer para devolver un artículo?: To start a return
    ¿A partir de cuánto es gratis el envío?: \$50
    ¿Tienen entrega el mismo día?: same-day
    ¿Mandan a Alaska?: Alaska
    ¿Llegan a España?: internationally
    ¿Cómo rastreo mi paquete?: tracking link
    ¿Tengo que firmar cuando llegue?: signature
    ¿Puedo pagar con Apple Pay?: Apple Pay
    ¿Aceptan criptomonedas?: cryptocurrency
    ¿Puedo pagar con dos tarjetas?: split
    ¿En qué momento me hacen el cargo?: when you place
    ¿Es seguro pagar en su página?: encrypted
    ¿De cuánto es la garantía de las sillas?: 3 years
    ¿La garantía aplica si se me cae?: accidental
    ¿Venden garantía extendida?: extended
    ¿Hay penalización si cancelo?: no fee
    ¿Atienden los sábados?: Monday to Friday|weekends
    ¿Cuánto tardan en contestar un correo?: 2 business days
    ¿Con quién comparten mi información?: share your data
    ¿Usan cookies?: cookies
    Me mandaron otro producto, ¿qué procede?: wrong item
  uncovered:
    - ¿tienen descuento para estudiantes?
    - ¿venden tarjetas de regalo?
    - ¿envuelven para regalo?
    - ¿tienen vacantes?
    - ¿igualan precios?
    - olvidé mi contraseña
    - ¿me pueden mandar la factura?
    - ¿cuál es la capital de Perú?
    - ¿cómo se hace el guacamole?
    - cuanto tarda en cocerse un huevo
    - ¿quién es el presidente?
    - ¿el teclado es compatible con mac?
    - ¿instalan los muebles?
    - ¿va a llover mañana?
    - ¿tienen programa de puntos?
    - cuanto cuesta un vuelo a madrid
    - ¿Tienen aplicación para celular?
    - ¿Cuándo es el Buen Fin?
    - ¿Venden al mayoreo?
    - ¿Qué monitor me recomiendas?
    - ¿Cómo cambio mi contraseña?
    - ¿Cuánto tarda la devolución de impuestos del SAT?
    - ¿Dónde puedo comer tacos?
    - ¿Compran equipo usado?
    - ¿Cuántos empleados tienen?
    - ¿Cómo cambio una llanta?
- documents: [usecases/tienda/demo/knowledge]
  language: en
  covered:
    What time do you open?: "7:00"
    when do you close: "22:00"
    are you open on Sundays?: "8:00 a 15:00"
    where are you located: Fresno
    what's your address?: Fresno
    do you deliver?: Sí hacemos entregas
    how much is delivery: gratis
    how long does delivery take?: 20 a 40
    is there a minimum order?: compra mínima
    how far do you deliver: 2 km
    can I pick up my order?: pasar a recoger
    do you take credit cards?: con tarjeta de débito
    what payment methods do you accept: efectivo
    can I pay in cash: efectivo
    do you accept dollars?: dólares
    can I get an invoice?: factura
    can I pay later?: No damos fiado
    do you have any discounts: no manejamos
    what is your return policy: Puedes devolver
    what if the milk is expired?: caducado
    can I cancel my order: Puedes cancelar
    do I need ID to buy beer?: identificación
    do you sell cigarettes: cigarros
    is there a bottle deposit?: importe
    can I pay my electricity bill there?: recibos de luz
    What are your hours on Saturday?: lunes a sábado
    Are you open on holidays?: festivos
    Where's the shop?: Fresno
    Can you bring it to my house?: Sí hacemos entregas
    Is delivery free?: gratis
    How soon will my groceries get here?: 20 a 40
    Can I pay by bank transfer?: transferencia
    Is there a fee for paying by card?: No cobramos comisión
    Do you accept coupons?: cupones
    Can I return something I opened?: abiertos
    How old do I have to be to buy alcohol?: 18 años
    Do you do phone top ups?: recargas
    Are the drinks cold?: fríos
  uncovered:
    - do you have parking?
    - are you hiring
    - can I bring my dog?
    - what is the capital of Spain?
    - do you have a loyalty program
    - how do I bake bread
    - do you have an ATM?
    - how long is the warranty?
    - who won the game last night
    - Do you have a restroom?
    - Can I print documents there?
    - Do you sell gift cards?
    - What time is it in London?
    - Do you have an app?
    - How long does it take to boil an egg?
