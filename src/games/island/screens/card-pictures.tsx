// The pictures on the cards of Sunken Island's page.

export default {};
