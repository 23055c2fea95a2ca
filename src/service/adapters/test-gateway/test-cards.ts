import type { Declined } from '../../modules/payments/gateway';

// Numbers that Adyen, Braintree and Stripe publish for testing. No bank has issued them.

const APPROVED = `
  2222400010000008 2222400030000004 2222400050000009 2222400060000007 2222400070000005 2222410700000002
  2222410740360010 2223000048400011 2223000048410010 2223003122003222 2223520443560010 3056930009020004
  30569309025904 3530111333300000 3566002020360505 3569990010095841 36006666333344 36070500001020
  36227206271667 36259600000004 370000000000002 370000000100018 371449635398431 378282246310005
  4000056655665556 4005519200000004 4009348888881881 4012000033330026 4012000077777777 4012888888881881
  4111111111111111 4111111145551142 4111112014267661 4166676667666746 4217651111111119 4242424242424242
  4444333322221111 4500600000000061 4917610000000000 4988438843884305 5000550000000029 5100060000000002
  5103221911199245 5105105105105100 5200828282828210 5454545454545454 5555341244441115 5555444433331111
  5555555555554444 5577000055770004 6011000990139424 6011000991300009 6011111111111117 6011601160116611
  6011981111111113 6200000000000005 6200000000000047 6205500000000000004 6221261111117766 6223164991230014
  6243030000000001 6250947000000014 6304000000000000 6445644564456445 6771798021000008 8171999900000000021
  8171999927660000
`;

const approved = new Set(APPROVED.trim().split(/\s+/));

const MESSAGES = {
  cardDeclined: 'Your card was declined.',
  cardFunds: 'Your card has insufficient funds.',
  cardExpired: 'Your card has expired.',
  cardCvv: "Your card's security code is incorrect.",
  cardProcessing: 'Your card could not be processed. Please try again.',
};

const DECLINED: Record<string, string> = {
  '4000000000000002': MESSAGES.cardDeclined,
  '4000000000009995': MESSAGES.cardFunds,
  '4000000000009987': MESSAGES.cardDeclined,
  '4000000000009979': MESSAGES.cardDeclined,
  '4000000000000069': MESSAGES.cardExpired,
  '4000000000000127': MESSAGES.cardCvv,
  '4000000000000119': MESSAGES.cardProcessing,
  '4000111111111115': MESSAGES.cardDeclined,
};

export function isTestCard(number: string): boolean {
  return approved.has(number) || Object.hasOwn(DECLINED, number);
}

/** Why the test gateway declines a number, or null when it approves it. A real card is always declined. */
export function testDeclineReason(number: string): string | null {
  if (approved.has(number)) return null;
  const published = Object.hasOwn(DECLINED, number) ? DECLINED[number] : undefined;
  return published ?? 'Only test cards work here, such as 4242 4242 4242 4242. No money moves.';
}

/** A saved test card is stored with its message alone. */
export function testDecline(message: string): Declined {
  const reason = (Object.keys(MESSAGES) as (keyof typeof MESSAGES)[]).find((each) => MESSAGES[each] === message);
  return { state: 'declined', reason: reason ?? 'testCardsOnly', message };
}
