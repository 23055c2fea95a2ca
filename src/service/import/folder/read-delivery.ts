import { NO_AMOUNT } from '../../../domain/money';
import { AMOUNT, DOLLARS, METERS, POSITION } from './formats';
import type { Position } from '../../../domain/address';
import type { DeliveryTerms, DeliveryZone } from '../../modules/catalog/restaurant';
import type { Field } from './yaml-field';

/** `40.7, -74.0`, which YAML makes a list when it is in brackets. */
export function readPosition(field: Field): Position | null {
  if (field.shape !== 'list') return field.as(POSITION, null);
  const position = POSITION.parse(
    field
      .items()
      .map((item) => item.text())
      .join(', '),
  );
  if (!position) field.fail(`Write ${POSITION.expected}.`);
  return position;
}

function readZone(field: Field): DeliveryZone {
  const [radius, polygon] = [field.get('radius'), field.get('polygon')];
  const corners = polygon.items().flatMap((corner) => readPosition(corner.required()) ?? []);
  if (corners.length > 1 && JSON.stringify(corners[0]) === JSON.stringify(corners.at(-1))) corners.pop();
  if (radius.isSet === polygon.isSet) field.fail('Give a zone either a radius or a polygon.');
  if (polygon.isSet && corners.length < 3) polygon.fail('A polygon needs three corners or more.');
  return {
    name: field.get('name').text(),
    area: polygon.isSet ? { kind: 'polygon', corners } : { kind: 'radius', meters: radius.as(METERS, 0) },
    feeCents: field.get('fee').required().as(DOLLARS, 0),
  };
}

function readZones(field: Field): DeliveryZone[] {
  let widestMeters = 0;
  return field.items().map((item) => {
    const zone = readZone(item);
    if (zone.area.kind !== 'radius' || zone.area.meters === 0) return zone;
    if (zone.area.meters <= widestMeters) item.fail('A wider zone above hides this one. List the nearest zone first.');
    widestMeters = Math.max(widestMeters, zone.area.meters);
    return zone;
  });
}

export function readDelivery(field: Field, isOffered: boolean): DeliveryTerms {
  const serviceFee = field.get('service fee').as(AMOUNT, NO_AMOUNT);
  const zones = readZones(field.get('zones'));
  const courier = field.get('courier');
  if (courier.isSet && zones.length > 0) courier.fail('Set either zones, for your own drivers, or a courier.');
  if (!courier.isSet && zones.length === 0 && isOffered) field.fail('Set zones, for your own drivers, or a courier.');
  if (!courier.isSet) return { courier: 'own', serviceFee, zones };
  const rates = courier
    .get('rates')
    .required()
    .items()
    .map((rate) => ({
      upToMeters: rate.get('up to').required().as(METERS, 0),
      feeCents: rate.get('fee').required().as(DOLLARS, 0),
    }));
  rates.sort((a, b) => a.upToMeters - b.upToMeters);
  return { courier: 'thirdParty', serviceFee, name: courier.get('name').text(), rates };
}
