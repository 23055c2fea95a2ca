import type { InferOutput } from 'valibot';
import { normaliseEmail, phoneKey } from '../../../../domain/customer/typed-input';
import type { orderLine, orderRequest } from '../../../../wire/ordering/order-request';
import type { CallContext } from '../../../context';
import type { Destination, DraftLine, OrderDraft } from '../draft';
import { Refusal } from '../../../platform/refusal';
import { readWireTime } from '../../../platform/http/wire-values';

type OrderRequest = InferOutput<typeof orderRequest>;

function readLine(line: InferOutput<typeof orderLine>): DraftLine {
  const choices = line.dishes.map(({ groupId, id, num, side }) => ({ groupId, id, count: num, ...(side && { side }) }));
  return {
    kind: line.dishType === 2 ? 'combo' : 'dish',
    id: line.productId,
    count: line.productQuantity,
    remarks: line.note.trim(),
    without: line.without,
    // Sorted, so that the order of picking does not make two drafts differ.
    choices: choices.sort((a, b) => a.groupId.localeCompare(b.groupId) || a.id.localeCompare(b.id)),
  };
}

function readDestination(request: OrderRequest): Destination {
  const { lat, lon } = request;
  const recipient = { name: request.recipientName.trim(), phone: phoneKey(request.recipientPhone) };
  return {
    address: (request.member_address || (request.deliveryInfo?.customerAddress ?? '')).trim(),
    position: lat === undefined || lon === undefined ? null : { lat, lon },
    floor: request.communityInfo.trim(),
    accessCode: request.deliveryPassword.trim(),
    quoteId: request.deliveryRedisId,
    ...((recipient.name || recipient.phone) && { recipient }),
  };
}

export function readDraft(context: CallContext, request: OrderRequest): OrderDraft {
  const isDelivery = request.payType === 2;
  const isScheduled = request.bookingOrder === 1;
  if (isScheduled && !request.takeTime.trim())
    throw new Refusal('invalidInput', 'Please select an appointment time', { reason: 'timeMissing' });
  return {
    type: request.payType === undefined ? null : isDelivery ? 'delivery' : 'pickup',
    lines: request.menuBOs.map(readLine),
    // An ASAP order's `takeTime` comes from the customer's clock, so it is ignored.
    scheduledAt: isScheduled ? readWireTime(context, 'takeTime', request.takeTime) : null,
    contact: {
      name: request.memberName.trim() || `${request.firstName} ${request.lastName}`.trim(),
      // Autofill adds the country code, and staff read and dial the same ten digits either way.
      phone: phoneKey(request.memberPhone || (request.deliveryInfo?.phoneNumber ?? '')),
      email: normaliseEmail(request.memberMail || (request.deliveryInfo?.emial ?? '')),
    },
    note: request.note.trim(),
    tablewareCount: request.tablewareCount,
    destination: isDelivery ? readDestination(request) : null,
    tipCents: isDelivery ? request.driverTip : request.tip,
    couponId: request.preferentialId,
    couponCode: request.couponCode.trim(),
    usesPoints: request.usePoints === 1,
    giftCardCents: request.giftCardAmount,
    expectedTotalCents: request.totalAmount,
  };
}
