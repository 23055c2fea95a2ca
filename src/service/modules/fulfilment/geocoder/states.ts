const STATES =
  'AL Alabama,AK Alaska,AZ Arizona,AR Arkansas,CA California,CO Colorado,CT Connecticut,DE Delaware,' +
  'DC District of Columbia,FL Florida,GA Georgia,HI Hawaii,ID Idaho,IL Illinois,IN Indiana,IA Iowa,KS Kansas,' +
  'KY Kentucky,LA Louisiana,ME Maine,MD Maryland,MA Massachusetts,MI Michigan,MN Minnesota,MS Mississippi,' +
  'MO Missouri,MT Montana,NE Nebraska,NV Nevada,NH New Hampshire,NJ New Jersey,NM New Mexico,NY New York,' +
  'NC North Carolina,ND North Dakota,OH Ohio,OK Oklahoma,OR Oregon,PA Pennsylvania,PR Puerto Rico,RI Rhode Island,' +
  'SC South Carolina,SD South Dakota,TN Tennessee,TX Texas,UT Utah,VT Vermont,VA Virginia,WA Washington,' +
  'WV West Virginia,WI Wisconsin,WY Wyoming';

const NAME_OF = new Map(STATES.split(',').map((state) => [state.slice(0, 2), state.slice(3)]));
const CODE_OF = new Map([...NAME_OF].map(([code, name]) => [name.toUpperCase(), code]));

export function stateName(code: string): string {
  return NAME_OF.get(code) ?? '';
}

/** Two letters, from a state's name or its code in any case. */
export function stateCode(text: string): string {
  const plain = text.toUpperCase().replaceAll('.', '');
  return CODE_OF.get(plain) ?? plain;
}
