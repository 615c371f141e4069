"""Which of WordNet's meanings are sexual or insulting. The tests are model-labelled.

They lean towards saying yes, since that costs only one sense of a word.
"""

import re

from tools.word_data.wordnet import Synset

# WordNet's own labels: obscenity, ethnic slur and disparagement.
_USAGES = {"07124340", "06718862", "06717170"}
_SEXUAL = r"""
    (?<!a)sexual(?!(ly)?\ (reproduc|spore|generation|phase|stage|matur|process|produced)) | \bsexy
    | \bsex\ (act|appeal|organ|drive|partner|play) | intercourse
    | (have|having|has|for|oral|involving|suggest|exchange)\ sex\b
    | erotic | copulat | coitus | prostitut | \bwhore | brothel | \bpimp | pornograph | obscen
    | \bgenital | \bpenis | vagina | clitor | vulva | testicl | scrotum | \bsemen\b | \bhymen\b
    | orgasm | masturbat | ejaculat | \brap(es|ed|ing|ist)\b | \brape\b(?!\ (plant|seed)) | incest
    | fornicat | adulter(y|ous|er|ess) | promiscu | lascivi | lecher | \blewd | \blust(ful|s)?\b
    | licentious | libidin | \bseduc | striptease | concubine | courtesan | paramour | extramarital
    | unchaste | virginity | aphrodisiac | \bcondom\b | \bphall | \banus\b | sodomy | deflower
    | harem | loose\ morals | carnal | amorous | sensual\ (pleasure|manner) | large\ bosom | fondles
"""
_INSULTING = r"""
    (offensive|derogatory|disparaging|pejorative|insulting|contemptuous|vulgar|abusive|racist)
        \ (\w+\ )?(term|name|word|slang|reference|epithet)
    | \((\w+\ )*(offensive|derogatory|pejorative|vulgar)\)
    | (used|usually|often|sometimes|considered|now)\ (\w+\ )?
        (disparag|derogat|offensive|contemptuous|pejorativ)
    | term\ of\ (abuse|disparagement|contempt) | (ethnic|racial)\ slur
    | \bnegro | mulatto | half-breed | mixed\ (race|racial|blood)
    | uncivili[sz]ed\ (people|person) | primitive\ (people|tribe)
    | retarded | mental\ retardation | subnormal\ intelligence
    | mentally\ (deficient|subnormal|defective) | effeminate | unmanly
    | \bslut | slattern | \blunatic | \bcrippled | illegitimate\ offspring
    | (ugly|unattractive|unpleasant|slovenly|dirty|untidy|immoral|loose|malicious|scolding|nagging
        |stupid|silly|fat|shrewish|spiteful|ill-tempered|bad-tempered|disreputable|plump|attractive
        |(slang|informal)\ terms?\ for)\ (\S+\ ){0,3}(woman|women|girl|wife)
"""
_COARSE = re.compile(f"{_SEXUAL}|{_INSULTING}", re.VERBOSE | re.IGNORECASE)


def is_coarse(sense: Synset, gloss: str) -> bool:
    """``gloss`` is the sense's, without its examples."""
    return bool(sense.usages & _USAGES or _COARSE.search(gloss))
