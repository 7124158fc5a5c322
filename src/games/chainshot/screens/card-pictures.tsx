// The pictures on the cards of Chain Shot's page.

export default {};
