import { lines } from "porch";

export const meetingExamples = {
  new: lines(`
    schedule a meeting with Priya on Thursday at 11 | set up a call with the design team tomorrow morning
    book half an hour with Tom next Monday at 2pm | put a budget review in my calendar for June 9 at 10:30
    arrange a catch-up with lee@example.com on Friday | I need to meet with Omar the day after tomorrow at noon
    can you schedule a meeting | add lunch with Grace to my calendar on the 14th | let's have a sync at 4 today
    create a calendar event for the kickoff next week | make an appointment with the dentist for Tuesday at 9am
    block two hours on Wednesday afternoon for planning | organise an interview with Nadia in three days at 15:00
    pencil in a one-on-one with my manager | send a calendar invite for a demo on Monday | I'd like to book a meeting
    plan a team standup for 9:15 tomorrow | get Jo and me together Friday at 5 to discuss hiring
    remind me to phone the bank on Monday at 10 | meeting with Chen tomorrow 3pm
    hold Tuesday 3 to 4 for the audit | I have to see Kofi on Friday at 9 | find 20 minutes with Eva tomorrow
    necesito ver a Inés el jueves a las 6 | agenda una reunión con Paula el jueves a las 11 | programa una llamada con el equipo mañana por la mañana
    aparta media hora con Tomás el próximo lunes a las 2 | pon en mi calendario la revisión del 9 de junio a las 10:30
    necesito reunirme con Omar pasado mañana a mediodía | quiero agendar una junta | agéndame una cita con el dentista
    organiza una entrevista con Nadia el viernes a las 4 de la tarde | crea un evento para la próxima semana
    reserva una hora el miércoles para planeación | junta con Chen mañana a las 3`),
  change: lines(`
    make it 5pm instead | actually let's do Wednesday | change the time to half past ten | invite Rosa as well
    mejor a las 5 | cámbiala al miércoles | invita también a Rosa`),
  existing: lines(`
    cancel my meeting with Priya | what's on my calendar tomorrow | move Thursday's meeting to Friday
    do I have any meetings today | delete that appointment | am I free on Monday | did you send the invitations
    reschedule the call I booked | cancela mi reunión con Paula | qué tengo en la agenda mañana
    cambia la junta del jueves al viernes | ya enviaste las invitaciones`),
};
