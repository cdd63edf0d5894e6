from reductlab.bridge.practice import QuestionAddress

PAGE_DATA = (QuestionAddress,)
