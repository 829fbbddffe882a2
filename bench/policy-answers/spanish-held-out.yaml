# Model-labelled. Nothing is tuned on these.
- documents: [usecases/tienda/demo/knowledge]
  language: es
  covered:
    oiga hasta qué horas tienen abierto: "22:00"
    abren temprano entre semana?: "7:00"
    ¿Qué horario manejan los días feriados?: festivos
    por donde se encuentran: Fresno
    mandame tu ubicacion porfa: Fresno
    ¿Cuentan con reparto?: Sí hacemos entregas
    es gratis que me lo lleven?: gratis
    tarda mucho el envio?: 20 a 40
    el domingo hay entregas?: domingos
    llegan a otras colonias?: 2 km|esa zona
    ¿Puedo ir yo por el pedido?: pasar a recoger
    agarran tarjeta de credito: débito o crédito
    cobran extra si pago con tarjeta: No cobramos comisión
    se puede con vales?: vales
    solo traigo un billete de 500, hay problema?: billetes
    facturan?: factura
    ¿Venden a crédito?: No damos fiado
    hay ofertas?: no manejamos
    ¿Qué hago si algo me llega roto?: roto
    aceptan devoluciones de cosas refrigeradas: refrigerados
    cuesta algo cancelar?: sin costo
    desde que hora venden alcohol: "9:00 a 21:00"
    ocupo credencial para comprar cheve?: identificación
    manejan vapes: vapeadores
    me regresan lo del envase?: regresamos el importe
    de cuanto es la recarga minima: \$20
    cuanto cobran por pagar un recibo: \$10 por recibo
    la cerveza viene helada?: fríos
  uncovered:
    - puedo llegar en bici?
    - hacen pasteles por encargo
    - dan bolsa?
    - se le da propina al repartidor?
    - cuantos años tiene la tienda
    - venden medicinas?
    - donde hay una farmacia
    - a que hora abre el banco
    - cuanto esta el dolar
    - ¿me ayudas con mi tarea de historia?
    - puedo ser su proveedor?
    - tienen camaras de seguridad
- documents: [usecases/helpdesk/demo/knowledge]
  language: es
  covered:
    ¿Cuánto demora en reflejarse un reembolso?: 5 to 10 business
    ¿Pueden darme el reembolso en efectivo?: in cash
    ¿Aceptan devoluciones?: 30 days
    ¿Cuál es el plazo para devoluciones?: 30 days
    ¿Necesito el ticket para hacer una devolución?: receipt
    ¿Puedo devolver artículos en liquidación?: clearance
    ¿Qué precio tiene el envío estándar?: 4\.99
    ¿Cuánto tarda el envío exprés?: 1 to 2
    ¿Entregan en apartados postales?: PO boxes
    ¿Envían fuera de Estados Unidos?: internationally
    ¿Qué pasa si no hay nadie en casa?: nobody is home
    ¿Con qué empresa mandan los paquetes?: UPS
    ¿Reciben Visa?: Visa
    ¿Se puede pagar contra entrega?: cash on delivery
    ¿En qué moneda están los precios?: US dollars
    ¿Por qué veo un cargo pendiente?: pending charge
    ¿Los productos tienen garantía?: 12-month
    ¿La garantía cubre rayones?: scratches
    ¿Cuánto tarda una reparación?: 10 business days
    ¿Puedo agregar algo a un pedido que ya hice?: add or remove
    ¿Se puede cancelar si ya fue enviado?: already shipped
    ¿A qué hora atienden?: 9 am
    ¿Dónde pongo una queja?: complaint
    ¿Qué datos guardan de mí?: We collect|We keep
    ¿Cómo elimino mis datos?: privacy@example
    ¿Qué hago si falta una pieza?: missing
  uncovered:
    - ¿Tienen algún cupón de bienvenida?
    - ¿Cuándo resurten el monitor?
    - ¿Rentan equipo?
    - ¿Cómo conecto la bocina a la tele?
    - ¿Tienen catálogo impreso?
    - ¿Cuánto cuesta mandar una carta a Chile?
    - ¿Cuál es el mejor banco?
    - ¿Cómo cancelo Netflix?
    - ¿Reciclan aparatos viejos?
    - ¿A qué hora amanece?
- documents: [usecases/tienda/demo/knowledge]
  language: en
  covered:
    How late are you open tonight?: "22:00"
    What's the store's location?: Fresno
    Do you offer home delivery?: Sí hacemos entregas
    Do you charge for delivery?: gratis
    What's the delivery time?: 20 a 40
    Can I collect it myself?: pasar a recoger
    Is debit ok?: débito
    Do you take checks?: cheques
    Do you sell wholesale?: mayoreo
    How many days do I have to return a product?: 2 días
    What if something arrives broken?: roto
    Until what time do you sell beer?: "9:00 a 21:00"
    Can I pay my water bill?: recibos
  uncovered:
    - Do you have wifi?
    - Is there a pharmacy nearby?
    - Do you gift wrap?
    - Who owns the shop?
    - Should I tip the driver?
    - How much is a taxi to the airport?
