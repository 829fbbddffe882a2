export interface CalendarEvent {
  uid: string;
  title: string;
  /** Epoch milliseconds. */
  start: number;
  end: number;
  /** Names or email addresses. iCalendar lists only people with an address, so the others go in the description. */
  attendees: string[];
}

const EMAIL = /^[\w.+-]+@[\w-]+(?:\.[\w-]+)+$/;

/** An RFC 5545 file with one event, in UTC. It has no `METHOD`, so it is a file to import and not an invitation. */
export async function toICalendar({ uid, title, start, end, attendees }: CalendarEvent): Promise<string> {
  const { default: ical } = await import("ical-generator");
  const calendar = ical({ prodId: { company: "Porch", product: "Porch" } });
  calendar.createEvent({
    id: uid,
    start: new Date(start),
    end: new Date(end),
    summary: title,
    description: attendees.filter((attendee) => !EMAIL.test(attendee)).join(", ") || null,
    attendees: attendees.filter((attendee) => EMAIL.test(attendee)).map((email) => ({ email })),
  });
  return `${calendar.toString()}\r\n`;
}
