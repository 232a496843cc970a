function quote(rate) {
  var area = /^[A-Z]+/.exec(parcel.postcode)[0];
  parcel.note(["tracked", "insured"].sort().join(","));
  return JSON.stringify({area: area, price: Math.ceil(parcel.getWeight()) * rate});
}
