// The winner's mail in the elements' nine languages. All but English are model-translated.
const en = {
  won: 'You have won: {prize}',
  code: 'Your code:',
  show: 'Show it at the till. It can be used once.',
  until: 'Valid until {date}.',
  rehearsal: 'This is a rehearsal. The code gives no prize.',
};

const TEXTS = new Map<string, typeof en>([
  [
    'ar',
    {
      won: 'لقد ربحت: {prize}',
      code: 'رمزك:',
      show: 'اعرضه عند الصندوق. يُستخدم مرة واحدة.',
      until: 'صالح حتى {date}.',
      rehearsal: 'هذه تجربة، والرمز لا يمنح جائزة.',
    },
  ],
  [
    'de',
    {
      won: 'Du hast gewonnen: {prize}',
      code: 'Dein Code:',
      show: 'Zeig ihn an der Kasse. Er gilt einmal.',
      until: 'Gültig bis {date}.',
      rehearsal: 'Das ist ein Probelauf. Für den Code gibt es keinen Preis.',
    },
  ],
  [
    'es',
    {
      won: 'Has ganado: {prize}',
      code: 'Tu código:',
      show: 'Muéstralo en caja. Se puede usar una vez.',
      until: 'Válido hasta el {date}.',
      rehearsal: 'Esto es un ensayo. El código no da ningún premio.',
    },
  ],
  [
    'fr',
    {
      won: 'Vous avez gagné : {prize}',
      code: 'Votre code :',
      show: 'Présentez-le en caisse. Il ne sert qu’une fois.',
      until: 'Valable jusqu’au {date}.',
      rehearsal: 'Ceci est une répétition. Le code ne donne aucun lot.',
    },
  ],
  [
    'ja',
    {
      won: '当選しました：{prize}',
      code: 'あなたのコード：',
      show: 'レジでご提示ください。1回だけ使えます。',
      until: '{date}まで有効です。',
      rehearsal: 'これはリハーサルです。このコードで賞品は受け取れません。',
    },
  ],
  [
    'pt',
    {
      won: 'Você ganhou: {prize}',
      code: 'Seu código:',
      show: 'Mostre-o no caixa. Ele vale uma vez.',
      until: 'Válido até {date}.',
      rehearsal: 'Isto é um ensaio. O código não dá prêmio.',
    },
  ],
  [
    'zh',
    {
      won: '你赢得了：{prize}',
      code: '你的兑换码：',
      show: '请在收银台出示，仅可使用一次。',
      until: '有效期至{date}。',
      rehearsal: '这是演练，此兑换码不能兑换奖品。',
    },
  ],
  [
    'zh-Hant',
    {
      won: '你贏得了：{prize}',
      code: '你的兌換碼：',
      show: '請在櫃檯出示，僅能使用一次。',
      until: '有效期限至{date}。',
      rehearsal: '這是演練，此兌換碼不能兌換獎品。',
    },
  ],
]);

/** The nearest language that there are texts in, and those texts. */
export function mailTextsFor(tag: string): [language: string, texts: typeof en] {
  const language = /^zh-(hant|tw|hk|mo)\b/i.test(tag) ? 'zh-Hant' : tag.split('-')[0].toLowerCase();
  const texts = TEXTS.get(language);
  return texts ? [language, texts] : ['en', en];
}
